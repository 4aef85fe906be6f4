// D3DX8's shapes: managed meshes of XYZ | NORMAL vertices, centred on the origin.
#pragma once

#include "d3dx8mesh.h"

extern "C" {

// The round shapes have z as their axis. `adjacency` may be null.
RAST8_API HRESULT WINAPI D3DXCreatePolygon(IDirect3DDevice8* device, FLOAT side_length, UINT sides,
                                           ID3DXMesh** mesh, ID3DXBuffer** adjacency);
RAST8_API HRESULT WINAPI D3DXCreateBox(IDirect3DDevice8* device, FLOAT width, FLOAT height,
                                       FLOAT depth, ID3DXMesh** mesh, ID3DXBuffer** adjacency);
// `radius1` is at the negative end.
RAST8_API HRESULT WINAPI D3DXCreateCylinder(IDirect3DDevice8* device, FLOAT radius1, FLOAT radius2,
                                            FLOAT length, UINT slices, UINT stacks,
                                            ID3DXMesh** mesh, ID3DXBuffer** adjacency);
RAST8_API HRESULT WINAPI D3DXCreateSphere(IDirect3DDevice8* device, FLOAT radius, UINT slices,
                                          UINT stacks, ID3DXMesh** mesh, ID3DXBuffer** adjacency);
// `inner_radius` is the tube's, and `outer_radius` that of the circle along its middle.
RAST8_API HRESULT WINAPI D3DXCreateTorus(IDirect3DDevice8* device, FLOAT inner_radius,
                                         FLOAT outer_radius, UINT sides, UINT rings,
                                         ID3DXMesh** mesh, ID3DXBuffer** adjacency);
// A teapot of our own, about as large as Microsoft's: y is up, and the spout points along x.
RAST8_API HRESULT WINAPI D3DXCreateTeapot(IDirect3DDevice8* device, ID3DXMesh** mesh,
                                          ID3DXBuffer** adjacency);
}
