// D3DX8's meshes: making, loading, skinning and measuring them.
#pragma once

#include "d3dx8core.h"
#include "dxfile.h"

enum _D3DXMESH {
  D3DXMESH_32BIT = 0x001,
  D3DXMESH_DONOTCLIP = 0x002,
  D3DXMESH_POINTS = 0x004,
  D3DXMESH_RTPATCHES = 0x008,
  D3DXMESH_NPATCHES = 0x4000,
  D3DXMESH_VB_SYSTEMMEM = 0x010,
  D3DXMESH_VB_MANAGED = 0x020,
  D3DXMESH_VB_WRITEONLY = 0x040,
  D3DXMESH_VB_DYNAMIC = 0x080,
  D3DXMESH_VB_SOFTWAREPROCESSING = 0x8000,
  D3DXMESH_IB_SYSTEMMEM = 0x100,
  D3DXMESH_IB_MANAGED = 0x200,
  D3DXMESH_IB_WRITEONLY = 0x400,
  D3DXMESH_IB_DYNAMIC = 0x800,
  D3DXMESH_IB_SOFTWAREPROCESSING = 0x10000,
  D3DXMESH_VB_SHARE = 0x1000,  // For a clone with the same format, on the same device.
  D3DXMESH_SYSTEMMEM = 0x110,
  D3DXMESH_MANAGED = 0x220,
  D3DXMESH_WRITEONLY = 0x440,
  D3DXMESH_DYNAMIC = 0x880,
  D3DXMESH_SOFTWAREPROCESSING = 0x18000
};

// VERTEXCACHE and STRIPREORDER do what ATTRSORT does.
enum _D3DXMESHOPT {
  D3DXMESHOPT_COMPACT = 0x01000000,
  D3DXMESHOPT_ATTRSORT = 0x02000000,
  D3DXMESHOPT_VERTEXCACHE = 0x04000000,
  D3DXMESHOPT_STRIPREORDER = 0x08000000,
  D3DXMESHOPT_IGNOREVERTS = 0x10000000
};

enum { MAX_FVF_DECL_SIZE = 20 };

// In an adjacency list, which has three entries a face: no face lies across this edge.
#define UNUSED32 0xFFFFFFFFu

typedef struct _D3DXATTRIBUTERANGE {
  DWORD AttribId;
  DWORD FaceStart;
  DWORD FaceCount;
  DWORD VertexStart;
  DWORD VertexCount;
} D3DXATTRIBUTERANGE, *LPD3DXATTRIBUTERANGE;

struct D3DXMATERIAL {
  D3DMATERIAL8 MatD3D;
  char* pTextureFilename;  // Null if there is none.
};
typedef D3DXMATERIAL* LPD3DXMATERIAL;

typedef struct _D3DXINTERSECTINFO {
  DWORD FaceIndex;
  FLOAT U;
  FLOAT V;
  FLOAT Dist;
} D3DXINTERSECTINFO, *LPD3DXINTERSECTINFO;

RAST8_DEFINE_GUID(IID_ID3DXBaseMesh, 0x2a835771, 0xbf4d, 0x43f4, 0x8e, 0x14, 0x82, 0xa8, 0x09, 0xf1,
                  0x7d, 0x8a);
RAST8_DEFINE_GUID(IID_ID3DXMesh, 0xccae5c3b, 0x4dd1, 0x4d0f, 0x99, 0x7e, 0x46, 0x84, 0xca, 0x64,
                  0x55, 0x7f);
RAST8_DEFINE_GUID(IID_ID3DXSkinMesh, 0x8db06ecc, 0xebfc, 0x408a, 0x94, 0x04, 0x30, 0x74, 0xb4, 0x77,
                  0x35, 0x15);

struct ID3DXMesh;

struct ID3DXBaseMesh : public IUnknown {
  // Sets the vertex format, stream 0 and the indices, and draws the faces that have `attribute`.
  virtual HRESULT WINAPI DrawSubset(DWORD attribute) = 0;
  virtual DWORD WINAPI GetNumFaces() = 0;
  virtual DWORD WINAPI GetNumVertices() = 0;
  virtual DWORD WINAPI GetFVF() = 0;
  virtual HRESULT WINAPI GetDeclaration(DWORD declaration[MAX_FVF_DECL_SIZE]) = 0;
  virtual DWORD WINAPI GetOptions() = 0;
  virtual HRESULT WINAPI GetDevice(IDirect3DDevice8** device) = 0;
  // What the new format adds is zero, but for a diffuse colour, which is white.
  virtual HRESULT WINAPI CloneMeshFVF(DWORD options, DWORD fvf, IDirect3DDevice8* device,
                                      ID3DXMesh** clone) = 0;
  virtual HRESULT WINAPI CloneMesh(DWORD options, const DWORD* declaration,
                                   IDirect3DDevice8* device, ID3DXMesh** clone) = 0;
  virtual HRESULT WINAPI GetVertexBuffer(IDirect3DVertexBuffer8** buffer) = 0;
  virtual HRESULT WINAPI GetIndexBuffer(IDirect3DIndexBuffer8** buffer) = 0;
  virtual HRESULT WINAPI LockVertexBuffer(DWORD flags, BYTE** data) = 0;
  virtual HRESULT WINAPI UnlockVertexBuffer() = 0;
  virtual HRESULT WINAPI LockIndexBuffer(DWORD flags, BYTE** data) = 0;
  virtual HRESULT WINAPI UnlockIndexBuffer() = 0;
  // Either may be null. The table is empty unless the faces are sorted by attribute.
  virtual HRESULT WINAPI GetAttributeTable(D3DXATTRIBUTERANGE* table, DWORD* size) = 0;
  // A vertex's point representative is the first vertex at the same point. Null means each its own.
  virtual HRESULT WINAPI ConvertPointRepsToAdjacency(const DWORD* point_reps, DWORD* adjacency) = 0;
  virtual HRESULT WINAPI ConvertAdjacencyToPointReps(const DWORD* adjacency, DWORD* point_reps) = 0;
  virtual HRESULT WINAPI GenerateAdjacency(FLOAT epsilon, DWORD* adjacency) = 0;
};
typedef ID3DXBaseMesh* LPD3DXBASEMESH;

// Each remap gives, for every new face or vertex, its old number. They and the adjacency lists may
// be null.
struct ID3DXMesh : public ID3DXBaseMesh {
  virtual HRESULT WINAPI LockAttributeBuffer(DWORD flags, DWORD** data) = 0;
  virtual HRESULT WINAPI UnlockAttributeBuffer() = 0;
  virtual HRESULT WINAPI Optimize(DWORD flags, const DWORD* adjacency_in, DWORD* adjacency_out,
                                  DWORD* face_remap, ID3DXBuffer** vertex_remap,
                                  ID3DXMesh** optimized) = 0;
  virtual HRESULT WINAPI OptimizeInplace(DWORD flags, const DWORD* adjacency_in,
                                         DWORD* adjacency_out, DWORD* face_remap,
                                         ID3DXBuffer** vertex_remap) = 0;
};
typedef ID3DXMesh* LPD3DXMESH;

// A mesh in its bind pose, with bones that are applied on the CPU.
struct ID3DXSkinMesh : public IUnknown {
  virtual DWORD WINAPI GetNumFaces() = 0;
  virtual DWORD WINAPI GetNumVertices() = 0;
  virtual DWORD WINAPI GetFVF() = 0;
  virtual HRESULT WINAPI GetDeclaration(DWORD declaration[MAX_FVF_DECL_SIZE]) = 0;
  virtual DWORD WINAPI GetOptions() = 0;
  virtual HRESULT WINAPI GetDevice(IDirect3DDevice8** device) = 0;
  virtual HRESULT WINAPI GetVertexBuffer(IDirect3DVertexBuffer8** buffer) = 0;
  virtual HRESULT WINAPI GetIndexBuffer(IDirect3DIndexBuffer8** buffer) = 0;
  virtual HRESULT WINAPI LockVertexBuffer(DWORD flags, BYTE** data) = 0;
  virtual HRESULT WINAPI UnlockVertexBuffer() = 0;
  virtual HRESULT WINAPI LockIndexBuffer(DWORD flags, BYTE** data) = 0;
  virtual HRESULT WINAPI UnlockIndexBuffer() = 0;
  virtual HRESULT WINAPI LockAttributeBuffer(DWORD flags, DWORD** data) = 0;
  virtual HRESULT WINAPI UnlockAttributeBuffer() = 0;

  virtual DWORD WINAPI GetNumBones() = 0;
  virtual HRESULT WINAPI GetOriginalMesh(ID3DXMesh** mesh) = 0;
  virtual HRESULT WINAPI SetBoneInfluence(DWORD bone, DWORD count, const DWORD* vertices,
                                          const FLOAT* weights) = 0;
  virtual DWORD WINAPI GetNumBoneInfluences(DWORD bone) = 0;
  virtual HRESULT WINAPI GetBoneInfluence(DWORD bone, DWORD* vertices, FLOAT* weights) = 0;
  virtual HRESULT WINAPI GetMaxVertexInfluences(DWORD* count) = 0;
  virtual HRESULT WINAPI GetMaxFaceInfluences(DWORD* count) = 0;
  // Makes the mesh that UpdateSkinnedMesh fills, which from then on ignores smaller weights than
  // `min_weight`.
  virtual HRESULT WINAPI GenerateSkinnedMesh(DWORD options, FLOAT min_weight,
                                             const DWORD* adjacency_in, DWORD* adjacency_out,
                                             DWORD* face_remap, ID3DXBuffer** vertex_remap,
                                             ID3DXMesh** mesh) = 0;
  // A bone's transform is its offset matrix times its frame's. Normals take the inverse transposes,
  // which are computed if they are null.
  virtual HRESULT WINAPI UpdateSkinnedMesh(const D3DXMATRIX* bone_transforms,
                                           const D3DXMATRIX* inverse_transposes,
                                           ID3DXMesh* mesh) = 0;
};
typedef ID3DXSkinMesh* LPD3DXSKINMESH;

extern "C" {

// A declaration must be one that an FVF code has.
RAST8_API HRESULT WINAPI D3DXDeclaratorFromFVF(DWORD fvf, DWORD declaration[MAX_FVF_DECL_SIZE]);
RAST8_API HRESULT WINAPI D3DXFVFFromDeclarator(const DWORD* declaration, DWORD* fvf);

RAST8_API HRESULT WINAPI D3DXCreateMesh(DWORD faces, DWORD vertices, DWORD options,
                                        const DWORD* declaration, IDirect3DDevice8* device,
                                        ID3DXMesh** mesh);
RAST8_API HRESULT WINAPI D3DXCreateMeshFVF(DWORD faces, DWORD vertices, DWORD options, DWORD fvf,
                                           IDirect3DDevice8* device, ID3DXMesh** mesh);
RAST8_API HRESULT WINAPI D3DXCreateSkinMeshFromMesh(ID3DXMesh* mesh, DWORD bones,
                                                    ID3DXSkinMesh** skin_mesh);

// These merge all meshes into one, each where its frames put it. `materials` receives an array of
// D3DXMATERIAL, with one for each attribute: faces that the file gives none have a white one.
// Only the mesh must not be null.
RAST8_API HRESULT WINAPI D3DXLoadMeshFromX(const char* file_name, DWORD options,
                                           IDirect3DDevice8* device, ID3DXBuffer** adjacency,
                                           ID3DXBuffer** materials, DWORD* material_count,
                                           ID3DXMesh** mesh);
RAST8_API HRESULT WINAPI D3DXLoadMeshFromXInMemory(const void* file, DWORD file_bytes,
                                                   DWORD options, IDirect3DDevice8* device,
                                                   ID3DXBuffer** adjacency, ID3DXBuffer** materials,
                                                   DWORD* material_count, ID3DXMesh** mesh);
RAST8_API HRESULT WINAPI D3DXLoadMeshFromXof(IDirectXFileData* object, DWORD options,
                                             IDirect3DDevice8* device, ID3DXBuffer** adjacency,
                                             ID3DXBuffer** materials, DWORD* material_count,
                                             ID3DXMesh** mesh);
// `bone_names` receives an array of char*, and `bone_offsets` one of D3DXMATRIX. A mesh with no
// bones is accepted, and both are then null.
RAST8_API HRESULT WINAPI D3DXLoadSkinMeshFromXof(IDirectXFileData* object, DWORD options,
                                                 IDirect3DDevice8* device, ID3DXBuffer** adjacency,
                                                 ID3DXBuffer** materials, DWORD* material_count,
                                                 ID3DXBuffer** bone_names,
                                                 ID3DXBuffer** bone_offsets, ID3DXSkinMesh** mesh);

// Averages the normals of the faces at each vertex, by their area. With `adjacency`, vertices that
// it joins share one normal.
RAST8_API HRESULT WINAPI D3DXComputeNormals(ID3DXBaseMesh* mesh, const DWORD* adjacency);
RAST8_API HRESULT WINAPI D3DXComputeBoundingBox(const void* vertices, DWORD count, DWORD fvf,
                                                D3DXVECTOR3* min, D3DXVECTOR3* max);
// The centre is the mean of the positions.
RAST8_API HRESULT WINAPI D3DXComputeBoundingSphere(const void* vertices, DWORD count, DWORD fvf,
                                                   D3DXVECTOR3* center, FLOAT* radius);

// A ray meets either side of a face, at p0 + u (p1 - p0) + v (p2 - p0). Distances are in lengths of
// `direction`. Outputs may be null, but for `hit`; `all_hits` receives D3DXINTERSECTINFOs.
RAST8_API BOOL WINAPI D3DXIntersectTri(const D3DXVECTOR3* p0, const D3DXVECTOR3* p1,
                                       const D3DXVECTOR3* p2, const D3DXVECTOR3* origin,
                                       const D3DXVECTOR3* direction, FLOAT* u, FLOAT* v,
                                       FLOAT* distance);
RAST8_API HRESULT WINAPI D3DXIntersect(ID3DXBaseMesh* mesh, const D3DXVECTOR3* origin,
                                       const D3DXVECTOR3* direction, BOOL* hit, DWORD* face,
                                       FLOAT* u, FLOAT* v, FLOAT* distance, ID3DXBuffer** all_hits,
                                       DWORD* hit_count);
RAST8_API BOOL WINAPI D3DXSphereBoundProbe(const D3DXVECTOR3* center, FLOAT radius,
                                           const D3DXVECTOR3* origin, const D3DXVECTOR3* direction);
RAST8_API BOOL WINAPI D3DXBoxBoundProbe(const D3DXVECTOR3* min, const D3DXVECTOR3* max,
                                        const D3DXVECTOR3* origin, const D3DXVECTOR3* direction);
}
