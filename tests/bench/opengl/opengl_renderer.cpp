// A workload's state and draws as OpenGL calls, from buffer objects.
#include "tests/bench/opengl/opengl_renderer.h"

#define GL_GLEXT_PROTOTYPES
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>

#include <cstdlib>
#include <stdexcept>

namespace rast8::bench {
namespace {

EGLDisplay software_display() {
  static EGLDisplay display = [] {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    EGLDisplay opened = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    if (!eglInitialize(opened, nullptr, nullptr)) throw std::runtime_error("EGL has no display");
    return opened;
  }();
  return display;
}

// A current context on a pbuffer with the formats of the Direct3D device.
class Context {
 public:
  Context(Size size, bool depth) {
    const std::array<std::array<EGLint, 2>, 6> wanted{{{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT},
                                                       {EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT},
                                                       {EGL_BUFFER_SIZE, 24},
                                                       {EGL_DEPTH_SIZE, depth ? 24 : 0},
                                                       {EGL_STENCIL_SIZE, depth ? 8 : 0},
                                                       {EGL_NONE}}};
    const std::array<EGLint, 5> extent{EGL_WIDTH, size.width, EGL_HEIGHT, size.height, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    eglBindAPI(EGL_OPENGL_API);
    eglChooseConfig(display_, wanted[0].data(), &config, 1, &count);
    surface_ = eglCreatePbufferSurface(display_, config, extent.data());
    context_ = eglCreateContext(display_, config, EGL_NO_CONTEXT, nullptr);
    if (count == 0 || !eglMakeCurrent(display_, surface_, surface_, context_) ||
        !opengl_name().starts_with("llvmpipe")) {
      throw std::runtime_error("EGL offers no llvmpipe context");
    }
  }
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    eglDestroySurface(display_, surface_);
  }

 private:
  EGLDisplay display_ = software_display();
  EGLSurface surface_;
  EGLContext context_;
};

void enable(GLenum capability, bool on) { (on ? glEnable : glDisable)(capability); }

// OpenGL takes offsets into a buffer as pointers.
const void* buffer_offset(std::uintptr_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

template <class Element>
GLuint bind_new_buffer(GLenum target, const std::vector<Element>& data, GLenum usage) {
  GLuint name = 0;
  glGenBuffers(1, &name);
  glBindBuffer(target, name);
  glBufferData(target, static_cast<GLsizeiptr>(data.size() * sizeof(Element)), data.data(), usage);
  return name;
}

void point_at_attributes(const Mesh& mesh) {
  const auto stride = static_cast<GLsizei>(mesh.stride());
  std::uintptr_t offset = 0;
  const auto take = [&](GLenum array, unsigned bytes) {
    glEnableClientState(array);
    offset += bytes;
    return buffer_offset(offset - bytes);
  };
  glVertexPointer(3, GL_FLOAT, stride,
                  take(GL_VERTEX_ARRAY, mesh.position() == D3DFVF_XYZRHW ? 16 : 12));
  if (mesh.has(D3DFVF_NORMAL)) glNormalPointer(GL_FLOAT, stride, take(GL_NORMAL_ARRAY, 12));
  if (mesh.has(D3DFVF_DIFFUSE)) {
    glColorPointer(GL_BGRA, GL_UNSIGNED_BYTE, stride, take(GL_COLOR_ARRAY, 4));
  }
  for (unsigned set = 0; set < mesh.texture_sets(); ++set) {
    glClientActiveTexture(GL_TEXTURE0 + set);
    glTexCoordPointer(2, GL_FLOAT, stride, take(GL_TEXTURE_COORD_ARRAY, 8));
  }
}

void set_light(GLenum name, const D3DLIGHT8& light) {
  const D3DXVECTOR4 position =
      light.Type == D3DLIGHT_DIRECTIONAL
          ? D3DXVECTOR4(-light.Direction.x, -light.Direction.y, -light.Direction.z, 0)
          : D3DXVECTOR4(light.Position.x, light.Position.y, light.Position.z, 1);
  glEnable(name);
  glLightfv(name, GL_POSITION, position);
  glLightfv(name, GL_AMBIENT, &light.Ambient.r);
  glLightfv(name, GL_DIFFUSE, &light.Diffuse.r);
  glLightfv(name, GL_SPECULAR, &light.Specular.r);
  if (light.Type == D3DLIGHT_DIRECTIONAL) return;
  glLightf(name, GL_CONSTANT_ATTENUATION, light.Attenuation0);
  glLightf(name, GL_LINEAR_ATTENUATION, light.Attenuation1);
  glLightf(name, GL_QUADRATIC_ATTENUATION, light.Attenuation2);
}

class OpenGlRenderer final : public Renderer {
 public:
  explicit OpenGlRenderer(const Workload& workload)
      : Renderer(workload), context_(workload.size, workload.needs_depth()) {
    for (const Texture& texture : workload.textures) add_texture(texture);
    for (const Mesh& mesh : workload.meshes) add_mesh(mesh);
    glGenSamplers(kStages, samplers_.data());
    const D3DXCOLOR background(workload.background);
    glClearColor(background.r, background.g, background.b, background.a);
    glFogi(GL_FOG_MODE, GL_LINEAR);
    glFogfv(GL_FOG_COLOR, &background.r);
    glFogf(GL_FOG_START, workload.fog_start);
    glFogf(GL_FOG_END, workload.fog_end);
    glAlphaFunc(GL_GREATER, kAlphaReference / 255.f);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_DITHER);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, &kBlack.r);
  }

  void finish() override { glFinish(); }

  Picture picture() override {
    Picture result(workload().size.width, workload().size.height);
    glReadPixels(0, 0, result.width, result.height, GL_BGRA, GL_UNSIGNED_BYTE, &result.at(0, 0));
    if (glGetError() != GL_NO_ERROR) throw std::runtime_error("OpenGL refused a call");
    return result;
  }

 private:
  static constexpr D3DCOLORVALUE kBlack{};

  struct Buffers {
    GLuint arrays = 0;
    GLuint vertices = 0;
    unsigned index_size = 0;  // 0 for a strip.
  };

  void add_texture(const Texture& texture) {
    glGenTextures(1, &textures_.emplace_back());
    glBindTexture(GL_TEXTURE_2D, textures_.back());
    GLint number = 0;
    for (const Picture& level : texture) {
      glTexImage2D(GL_TEXTURE_2D, number++, GL_RGBA8, level.width, level.height, 0, GL_BGRA,
                   GL_UNSIGNED_BYTE, level.pixels.data());
    }
  }

  void add_mesh(const Mesh& mesh) {
    Buffers& buffers = meshes_.emplace_back();
    glGenVertexArrays(1, &buffers.arrays);
    glBindVertexArray(buffers.arrays);
    buffers.vertices = bind_new_buffer(GL_ARRAY_BUFFER, mesh.words,
                                       mesh.dynamic ? GL_STREAM_DRAW : GL_STATIC_DRAW);
    point_at_attributes(mesh);
    if (mesh.indices.empty()) return;
    bind_new_buffer(GL_ELEMENT_ARRAY_BUFFER, mesh.packed_indices(), GL_STATIC_DRAW);
    buffers.index_size = mesh.index_size();
  }

  void begin(const Frame& frame) override {
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    frame_ = &frame;
    glLoadMatrixf(frame.view);
    for (GLenum i = 0; i < frame.lights.size(); ++i) set_light(GL_LIGHT0 + i, frame.lights[i]);
  }

  void upload(const Frame& frame) override {
    for (std::size_t i = 0; i < meshes_.size(); ++i) {
      if (!workload().meshes[i].dynamic) continue;
      glBindBuffer(GL_ARRAY_BUFFER, meshes_[i].vertices);
      glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(frame.dynamic_words.size() * 4),
                   frame.dynamic_words.data(), GL_STREAM_DRAW);
    }
  }

  // Moves Direct3D's pixel centres and depth range to OpenGL's. The picture is drawn upside down,
  // which gives both the same fill rule and the same order of rows.
  void set_mesh(std::size_t index) override {
    const auto width = static_cast<float>(workload().size.width);
    const auto height = static_cast<float>(workload().size.height);
    glBindVertexArray(meshes_[index].arrays);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glTranslatef(1 / width, 1 / height, 0);
    if (workload().meshes[index].position() == D3DFVF_XYZRHW) {
      glOrtho(0, width, 0, height, -1, 1);
    } else {
      glTranslatef(0, 0, -1);
      glScalef(1, -1, 2);
      glMultMatrixf(frame_->projection);
    }
    glMatrixMode(GL_MODELVIEW);
  }

  void set_look(const Look& look) override {
    look_ = &look;
    enable(GL_DEPTH_TEST, look.depth != Depth::kOff);
    glDepthMask(look.depth == Depth::kTestAndWrite);
    enable(GL_CULL_FACE, look.cull);
    enable(GL_LIGHTING, look.lit);
    enable(GL_FOG, look.fog);
    enable(GL_ALPHA_TEST, look.alpha_test);
    enable(GL_BLEND, look.blend);
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, look.specular);
    for (GLuint i = 0; i < kStages; ++i) set_stage(i, look.stages[i]);
  }

  void set_stage(GLuint index, const Stage& stage) {
    glActiveTexture(GL_TEXTURE0 + index);
    enable(GL_TEXTURE_2D, stage.combine != Combine::kOff);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB,
              stage.combine == Combine::kAdd ? GL_ADD : GL_MODULATE);
    glTexEnvi(GL_TEXTURE_ENV, GL_RGB_SCALE, stage.combine == Combine::kModulate2x ? 2 : 1);
    const GLint magnify = stage.filter >= Filter::kLinearMagnify ? GL_LINEAR : GL_NEAREST;
    GLint minify = stage.filter == Filter::kBilinear ? GL_LINEAR : GL_NEAREST;
    if (stage.filter == Filter::kTrilinear) minify = GL_LINEAR_MIPMAP_LINEAR;
    glSamplerParameteri(samplers_[index], GL_TEXTURE_MAG_FILTER, magnify);
    glSamplerParameteri(samplers_[index], GL_TEXTURE_MIN_FILTER, minify);
    glBindSampler(index, samplers_[index]);
  }

  void set_material(const D3DMATERIAL8& material) override {
    glMaterialfv(GL_FRONT, GL_AMBIENT, &material.Ambient.r);
    glMaterialfv(GL_FRONT, GL_DIFFUSE, &material.Diffuse.r);
    if (!look_->specular) return;
    glMaterialfv(GL_FRONT, GL_SPECULAR, &material.Specular.r);
    glMaterialf(GL_FRONT, GL_SHININESS, material.Power);
  }

  void set_texture(std::size_t stage, std::size_t index) override {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(stage));
    glBindTexture(GL_TEXTURE_2D, textures_[index]);
  }

  void set_world(const D3DXMATRIX& world) override {
    glLoadMatrixf(frame_->view);
    glMultMatrixf(world);
  }

  void draw(const Draw& draw) override {
    const unsigned index_size = meshes_[draw.mesh].index_size;
    const auto triangles = static_cast<GLsizei>(draw.triangles);
    if (index_size == 0) {
      glDrawArrays(GL_TRIANGLE_STRIP, static_cast<GLint>(draw.first), triangles + 2);
      return;
    }
    glDrawRangeElements(GL_TRIANGLES, draw.min_vertex, draw.min_vertex + draw.vertices - 1,
                        3 * triangles, index_size == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                        buffer_offset(std::uintptr_t{draw.first} * index_size));
  }

  Context context_;
  std::vector<GLuint> textures_;
  std::vector<Buffers> meshes_;
  std::array<GLuint, kStages> samplers_{};
  const Frame* frame_ = nullptr;
  const Look* look_ = nullptr;
};

}  // namespace

std::unique_ptr<Renderer> make_opengl_renderer(const Workload& workload) {
  return std::make_unique<OpenGlRenderer>(workload);
}

std::string opengl_name() {
  const auto text = [](GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); };
  return std::string(text(GL_RENDERER)) + ", OpenGL " + text(GL_VERSION);
}

}  // namespace rast8::bench
