# Graphics, sound and desktop libraries.
# The first row that matches wins, so a narrow glob stands before a wide one.
format: 1
tables:
  packages:
    # Images and fonts
    - {header: png.h, library: 'png png16', cmake: 'PNG libpng', pkgconfig: 'libpng libpng16',
       debian: libpng-dev, fedora: libpng-devel, brew: libpng}
    - {header: jpeglib.h, library: jpeg, cmake: 'JPEG libjpeg', pkgconfig: libjpeg,
       debian: libjpeg-dev, fedora: libjpeg-turbo-devel, brew: jpeg-turbo}
    - {header: turbojpeg.h, library: turbojpeg, cmake: 'TurboJPEG libjpeg-turbo', pkgconfig: libturbojpeg,
       debian: libturbojpeg0-dev, fedora: turbojpeg-devel, brew: jpeg-turbo}
    - {header: 'tiff.h tiffio.h', library: tiff, cmake: TIFF, pkgconfig: libtiff-4,
       debian: libtiff-dev, fedora: libtiff-devel, brew: libtiff}
    - {header: gif_lib.h, library: gif, cmake: GIF, debian: libgif-dev, fedora: giflib-devel, brew: giflib}
    - {header: 'webp/*', library: 'webp*', cmake: WebP, pkgconfig: 'libwebp*',
       debian: libwebp-dev, fedora: libwebp-devel, brew: webp}
    - {header: openjpeg.h, library: openjp2, cmake: OpenJPEG, pkgconfig: libopenjp2,
       debian: libopenjp2-7-dev, fedora: openjpeg-devel, brew: openjpeg}
    - {header: 'OpenEXR/* Imf*.h', library: OpenEXR, cmake: OpenEXR, pkgconfig: OpenEXR,
       debian: libopenexr-dev, fedora: openexr-devel, brew: openexr}
    - {header: 'libheif/*', library: heif, cmake: libheif, pkgconfig: libheif,
       debian: libheif-dev, fedora: libheif-devel, brew: libheif}
    - {header: lcms2.h, library: lcms2, cmake: LCMS2, pkgconfig: lcms2,
       debian: liblcms2-dev, fedora: lcms2-devel, brew: little-cms2}
    - {header: 'libexif/*', library: exif, pkgconfig: libexif,
       debian: libexif-dev, fedora: libexif-devel, brew: libexif}
    - {header: 'exiv2/*', library: exiv2, cmake: 'exiv2 LibExiv2', pkgconfig: exiv2,
       debian: libexiv2-dev, fedora: exiv2-devel, brew: exiv2}
    - {header: 'libraw/*', library: raw, cmake: LibRaw, pkgconfig: libraw,
       debian: libraw-dev, fedora: LibRaw-devel, brew: libraw}
    - {header: gd.h, library: gd, cmake: GD, pkgconfig: gdlib, debian: libgd-dev, fedora: gd-devel, brew: gd}
    - {header: Magick++.h, library: 'Magick++*', cmake: ImageMagick, pkgconfig: 'Magick++ MagickWand MagickCore',
       debian: libmagick++-dev, fedora: ImageMagick-c++-devel, brew: imagemagick}
    - {header: FreeImage.h, library: freeimage, cmake: FreeImage,
       debian: libfreeimage-dev, fedora: freeimage-devel, brew: freeimage}
    - {header: qrencode.h, library: qrencode, cmake: QRencode, pkgconfig: libqrencode,
       debian: libqrencode-dev, fedora: qrencode-devel, brew: qrencode}
    - {header: 'tesseract/*', library: tesseract, cmake: Tesseract, pkgconfig: tesseract,
       debian: libtesseract-dev, fedora: tesseract-devel, brew: tesseract}
    - {header: 'leptonica/*', library: 'lept leptonica', cmake: Leptonica, pkgconfig: lept,
       debian: libleptonica-dev, fedora: leptonica-devel, brew: leptonica}
    - {header: poppler-document.h, library: poppler-cpp, cmake: Poppler, pkgconfig: poppler-cpp,
       debian: libpoppler-cpp-dev, fedora: poppler-cpp-devel, brew: poppler}
    - {header: 'ft2build.h freetype/*', library: freetype, cmake: Freetype, pkgconfig: freetype2,
       debian: libfreetype-dev, fedora: freetype-devel, brew: freetype}
    - {header: 'fontconfig/*', library: fontconfig, cmake: Fontconfig, pkgconfig: fontconfig,
       debian: libfontconfig-dev, fedora: fontconfig-devel, brew: fontconfig}
    - {header: 'hb.h harfbuzz/*', library: harfbuzz, cmake: HarfBuzz, pkgconfig: harfbuzz,
       debian: libharfbuzz-dev, fedora: harfbuzz-devel, brew: harfbuzz}
    - {header: fribidi.h, library: fribidi, cmake: FriBidi, pkgconfig: fribidi,
       debian: libfribidi-dev, fedora: fribidi-devel, brew: fribidi}
    - {header: 'cairo.h cairo/*', library: cairo, cmake: Cairo, pkgconfig: 'cairo cairo-*',
       debian: libcairo2-dev, fedora: cairo-devel, brew: cairo}
    - {header: 'pango/*', library: 'pango-* pangocairo* pangoft2* pango', cmake: Pango,
       pkgconfig: 'pango pangocairo pangoft2',
       debian: libpango1.0-dev, fedora: pango-devel, brew: pango}
    - {header: pixman.h, library: pixman-1, cmake: Pixman, pkgconfig: pixman-1,
       debian: libpixman-1-dev, fedora: pixman-devel, brew: pixman}
    - {header: 'librsvg/*', library: rsvg-2, pkgconfig: librsvg-2.0,
       debian: librsvg2-dev, fedora: librsvg2-devel, brew: librsvg}
    # OpenGL, Vulkan and games
    - {header: GL/glu.h, library: GLU, cmake: GLU, pkgconfig: glu,
       debian: libglu1-mesa-dev, fedora: mesa-libGLU-devel, brew: mesa-glu}
    - {header: 'GL/glut.h GL/freeglut*.h', library: glut, cmake: 'GLUT FreeGLUT', pkgconfig: glut,
       debian: freeglut3-dev, fedora: freeglut-devel, brew: freeglut}
    - {header: GL/glew.h, library: GLEW, cmake: GLEW, pkgconfig: glew,
       debian: libglew-dev, fedora: glew-devel, brew: glew}
    - {header: 'GL/gl.h GL/glx.h GL/glext.h', library: 'GL GLX OpenGL', cmake: 'OpenGL WrapOpenGL',
       pkgconfig: 'gl glx opengl',
       debian: libgl1-mesa-dev, fedora: mesa-libGL-devel}
    - {header: 'EGL/*', library: EGL, cmake: EGL, pkgconfig: egl, debian: libegl1-mesa-dev, fedora: mesa-libEGL-devel}
    - {header: 'GLES2/* GLES3/*', library: GLESv2, cmake: GLESv2, pkgconfig: glesv2,
       debian: libgles-dev, fedora: libglvnd-devel}
    - {header: 'GLFW/*', library: 'glfw glfw3', cmake: 'glfw3 GLFW', pkgconfig: glfw3,
       debian: libglfw3-dev, fedora: glfw-devel, brew: glfw}
    - {header: 'glm/*', cmake: glm, pkgconfig: glm, debian: libglm-dev, fedora: glm-devel, brew: glm}
    - {header: 'epoxy/*', library: epoxy, cmake: epoxy, pkgconfig: epoxy,
       debian: libepoxy-dev, fedora: libepoxy-devel, brew: libepoxy}
    - {header: 'vulkan/*', library: vulkan, cmake: 'Vulkan VulkanHeaders', pkgconfig: vulkan,
       debian: libvulkan-dev, fedora: vulkan-loader-devel, brew: vulkan-loader}
    - {header: 'glslang/*', library: glslang, cmake: glslang, pkgconfig: glslang,
       debian: glslang-dev, fedora: glslang-devel, brew: glslang}
    - {header: 'xf86drm*.h drm.h drm_fourcc.h', library: drm, cmake: Libdrm, pkgconfig: 'libdrm*',
       debian: libdrm-dev, fedora: libdrm-devel}
    - {header: gbm.h, library: gbm, cmake: gbm, pkgconfig: gbm, debian: libgbm-dev, fedora: mesa-libgbm-devel}
    - {header: 'va/*', library: 'va va-*', cmake: Libva, pkgconfig: 'libva libva-*', debian: libva-dev, fedora: libva-devel}
    - {header: 'SDL_image.h SDL2/SDL_image.h', library: SDL2_image, cmake: SDL2_image, pkgconfig: SDL2_image,
       debian: libsdl2-image-dev, fedora: SDL2_image-devel, brew: sdl2_image}
    - {header: 'SDL_mixer.h SDL2/SDL_mixer.h', library: SDL2_mixer, cmake: SDL2_mixer, pkgconfig: SDL2_mixer,
       debian: libsdl2-mixer-dev, fedora: SDL2_mixer-devel, brew: sdl2_mixer}
    - {header: 'SDL_ttf.h SDL2/SDL_ttf.h', library: SDL2_ttf, cmake: SDL2_ttf, pkgconfig: SDL2_ttf,
       debian: libsdl2-ttf-dev, fedora: SDL2_ttf-devel, brew: sdl2_ttf}
    - {header: 'SDL_net.h SDL2/SDL_net.h', library: SDL2_net, cmake: SDL2_net, pkgconfig: SDL2_net,
       debian: libsdl2-net-dev, fedora: SDL2_net-devel, brew: sdl2_net}
    - {header: 'SDL.h SDL2/*', library: 'SDL2 SDL2main', cmake: SDL2, pkgconfig: sdl2,
       debian: libsdl2-dev, fedora: SDL2-devel, brew: sdl2}
    - {header: 'SDL/*', library: SDL, cmake: SDL, pkgconfig: sdl,
       debian: libsdl1.2-dev, fedora: sdl12-compat-devel, brew: sdl12-compat}
    - {header: 'SFML/*', library: 'sfml-*', cmake: SFML, pkgconfig: 'sfml-*',
       debian: libsfml-dev, fedora: SFML-devel, brew: sfml}
    - {header: 'assimp/*', library: assimp, cmake: assimp, pkgconfig: assimp,
       debian: libassimp-dev, fedora: assimp-devel, brew: assimp}
    - {header: 'btBullet*.h', library: 'Bullet*', cmake: Bullet, pkgconfig: bullet,
       debian: libbullet-dev, fedora: bullet-devel, brew: bullet}
    - {header: physfs.h, library: physfs, cmake: PhysFS, pkgconfig: physfs,
       debian: libphysfs-dev, fedora: physfs-devel, brew: physfs}
    # X11 and Wayland
    - {header: 'X11/extensions/XShm.h X11/extensions/shape.h X11/extensions/Xext.h', library: Xext, cmake: Xext,
       pkgconfig: xext,
       debian: libxext-dev, fedora: libXext-devel, brew: libxext}
    - {header: X11/extensions/Xrandr.h, library: Xrandr, cmake: 'Xrandr RandR', pkgconfig: xrandr,
       debian: libxrandr-dev, fedora: libXrandr-devel, brew: libxrandr}
    - {header: X11/extensions/Xrender.h, library: Xrender, cmake: Xrender, pkgconfig: xrender,
       debian: libxrender-dev, fedora: libXrender-devel, brew: libxrender}
    - {header: X11/extensions/Xinerama.h, library: Xinerama, cmake: Xinerama, pkgconfig: xinerama,
       debian: libxinerama-dev, fedora: libXinerama-devel, brew: libxinerama}
    - {header: 'X11/Xcursor/*', library: Xcursor, cmake: Xcursor, pkgconfig: xcursor,
       debian: libxcursor-dev, fedora: libXcursor-devel, brew: libxcursor}
    - {header: 'X11/extensions/XInput*.h', library: Xi, cmake: 'Xi XInput', pkgconfig: xi,
       debian: libxi-dev, fedora: libXi-devel, brew: libxi}
    - {header: X11/extensions/Xfixes.h, library: Xfixes, cmake: Xfixes, pkgconfig: xfixes,
       debian: libxfixes-dev, fedora: libXfixes-devel, brew: libxfixes}
    - {header: 'X11/extensions/XTest.h X11/extensions/record.h', library: Xtst, cmake: XTest, pkgconfig: xtst,
       debian: libxtst-dev, fedora: libXtst-devel, brew: libxtst}
    - {header: X11/extensions/scrnsaver.h, library: Xss, pkgconfig: xscrnsaver,
       debian: libxss-dev, fedora: libXScrnSaver-devel}
    - {header: X11/extensions/Xdamage.h, library: Xdamage, pkgconfig: xdamage,
       debian: libxdamage-dev, fedora: libXdamage-devel, brew: libxdamage}
    - {header: X11/extensions/Xcomposite.h, library: Xcomposite, pkgconfig: xcomposite,
       debian: libxcomposite-dev, fedora: libXcomposite-devel, brew: libxcomposite}
    - {header: X11/extensions/xf86vmode.h, library: Xxf86vm, pkgconfig: xxf86vm,
       debian: libxxf86vm-dev, fedora: libXxf86vm-devel, brew: libxxf86vm}
    - {header: 'X11/Xft/*', library: Xft, cmake: Xft, pkgconfig: xft,
       debian: libxft-dev, fedora: libXft-devel, brew: libxft}
    - {header: X11/Intrinsic.h, library: Xt, cmake: Xt, pkgconfig: xt,
       debian: libxt-dev, fedora: libXt-devel, brew: libxt}
    - {header: 'X11/Xmu/*', library: Xmu, cmake: Xmu, pkgconfig: xmu,
       debian: libxmu-dev, fedora: libXmu-devel, brew: libxmu}
    - {header: X11/xpm.h, library: Xpm, cmake: Xpm, pkgconfig: xpm,
       debian: libxpm-dev, fedora: libXpm-devel, brew: libxpm}
    - {header: 'X11/SM/*', library: SM, pkgconfig: sm, debian: libsm-dev, fedora: libSM-devel, brew: libsm}
    - {header: 'X11/ICE/*', library: ICE, pkgconfig: ice, debian: libice-dev, fedora: libICE-devel, brew: libice}
    - {header: X11/Xlib-xcb.h, library: X11-xcb, cmake: X11_XCB, pkgconfig: x11-xcb,
       debian: libx11-xcb-dev, fedora: libX11-devel, brew: libx11}
    - {header: 'X11/X*.h X11/keysym.h', library: X11, cmake: X11, pkgconfig: x11,
       debian: libx11-dev, fedora: libX11-devel, brew: libx11}
    - {header: xcb/xcb.h, library: xcb, cmake: XCB, pkgconfig: xcb,
       debian: libxcb1-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: 'xcb/xcb_util.h xcb/xcb_aux.h', library: xcb-util, pkgconfig: 'xcb-util xcb-aux',
       debian: libxcb-util-dev, fedora: xcb-util-devel, brew: xcb-util}
    - {header: xcb/xcb_keysyms.h, library: xcb-keysyms, pkgconfig: xcb-keysyms,
       debian: libxcb-keysyms1-dev, fedora: xcb-util-keysyms-devel, brew: xcb-util-keysyms}
    - {header: xcb/randr.h, library: xcb-randr, pkgconfig: xcb-randr,
       debian: libxcb-randr0-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xkbcommon/xkbcommon-x11.h, library: xkbcommon-x11, pkgconfig: xkbcommon-x11,
       debian: libxkbcommon-x11-dev, fedora: libxkbcommon-x11-devel}
    - {header: 'xkbcommon/*', library: xkbcommon, cmake: 'XKB xkbcommon', pkgconfig: xkbcommon,
       debian: libxkbcommon-dev, fedora: libxkbcommon-devel, brew: libxkbcommon}
    - {header: 'wayland-*.h', library: 'wayland-*', cmake: 'Wayland WaylandScanner',
       pkgconfig: 'wayland-client wayland-server wayland-cursor wayland-egl wayland-scanner',
       debian: libwayland-dev, fedora: wayland-devel}
    - {cmake: WaylandProtocols, pkgconfig: wayland-protocols,
       debian: wayland-protocols, fedora: wayland-protocols-devel}
    - {header: 'Xm/*', library: Xm, cmake: Motif, debian: libmotif-dev, fedora: motif-devel, brew: openmotif}
    # GNOME and other toolkits
    - {header: 'glib.h glib/* gio/* glib-object.h glibconfig.h', library: 'glib-2.0 gobject-2.0 gio-2.0',
       cmake: 'GLib GLIB2 GIO GObject', pkgconfig: 'glib-2.0 gobject-2.0 gio-*2.0 gthread-2.0 gmodule-*2.0',
       debian: libglib2.0-dev, fedora: glib2-devel, brew: glib}
    - {header: 'gtk/* gdk/*', library: 'gtk-3 gdk-3', cmake: 'GTK3 GTK', pkgconfig: 'gtk+-3.0 gdk-3.0 gdk-x11-3.0',
       debian: libgtk-3-dev, fedora: gtk3-devel, brew: gtk+3}
    - {library: gtk-4, cmake: GTK4, pkgconfig: gtk4, debian: libgtk-4-dev, fedora: gtk4-devel, brew: gtk4}
    - {library: gtk-x11-2.0, cmake: GTK2, pkgconfig: gtk+-2.0, debian: libgtk2.0-dev, fedora: gtk2-devel, brew: gtk+}
    - {header: 'gtkmm.h gtkmm/*', library: gtkmm-3.0, pkgconfig: gtkmm-3.0,
       debian: libgtkmm-3.0-dev, fedora: gtkmm3.0-devel, brew: gtkmm3}
    - {header: adwaita.h, library: adwaita-1, pkgconfig: libadwaita-1,
       debian: libadwaita-1-dev, fedora: libadwaita-devel, brew: libadwaita}
    - {header: 'gdk-pixbuf/*', library: gdk_pixbuf-2.0, pkgconfig: gdk-pixbuf-2.0,
       debian: libgdk-pixbuf-2.0-dev, fedora: gdk-pixbuf2-devel, brew: gdk-pixbuf}
    - {header: girepository.h, cmake: GObjectIntrospection, pkgconfig: gobject-introspection-1.0,
       debian: libgirepository1.0-dev, fedora: gobject-introspection-devel, brew: gobject-introspection}
    - {header: 'json-glib/*', library: json-glib-1.0, pkgconfig: json-glib-1.0,
       debian: libjson-glib-dev, fedora: json-glib-devel, brew: json-glib}
    - {header: 'libsoup/*', library: soup-3.0, pkgconfig: libsoup-3.0,
       debian: libsoup-3.0-dev, fedora: libsoup3-devel, brew: libsoup}
    - {library: soup-2.4, pkgconfig: libsoup-2.4, debian: libsoup2.4-dev, fedora: libsoup-devel}
    - {header: 'webkit2/*', pkgconfig: webkit2gtk-4.1, debian: libwebkit2gtk-4.1-dev, fedora: webkit2gtk4.1-devel}
    - {header: 'libnotify/*', library: notify, cmake: LibNotify, pkgconfig: libnotify,
       debian: libnotify-dev, fedora: libnotify-devel, brew: libnotify}
    - {header: 'vte/*', pkgconfig: vte-2.91, debian: libvte-2.91-dev, fedora: vte291-devel, brew: vte3}
    - {header: 'gudev/*', pkgconfig: gudev-1.0, debian: libgudev-1.0-dev, fedora: libgudev-devel}
    - {cmake: wxWebView, debian: libwxgtk-webview3.2-dev, fedora: wxGTK-devel, brew: wxwidgets}
    - {cmake: wxMedia, debian: libwxgtk-media3.2-dev, fedora: wxGTK-devel, brew: wxwidgets}
    - {header: 'wx/*', library: 'wx_*', cmake: wxWidgets, debian: libwxgtk3.2-dev, fedora: wxGTK-devel, brew: wxwidgets}
    - {header: 'FL/*', library: fltk, debian: libfltk1.3-dev, fedora: fltk-devel, brew: fltk}
    - {cmake: FLTK, debian: libfltk1.3-dev fluid, fedora: fltk-devel fltk-fluid, brew: fltk}
    # Qt and KDE
    - {cmake: 'Qt5CorePrivate Qt5GuiPrivate Qt5WidgetsPrivate Qt5NetworkPrivate Qt5DBusPrivate Qt5*SupportPrivate',
       debian: qtbase5-private-dev, fedora: qt5-qtbase-private-devel, brew: 'qt@5'}
    - {cmake: 'Qt5QmlPrivate Qt5QuickPrivate', debian: qtdeclarative5-private-dev, fedora: qt5-qtdeclarative-devel}
    - {cmake: 'Qt5Wayland*Private', debian: qtwayland5-private-dev, fedora: qt5-qtwayland-devel}
    - {cmake: 'Qt6QmlPrivate Qt6QuickPrivate', debian: qt6-declarative-private-dev, fedora: qt6-qtdeclarative-devel}
    - {library: Qt5Svg, cmake: Qt5Svg, pkgconfig: Qt5Svg, debian: libqt5svg5-dev, fedora: qt5-qtsvg-devel, brew: 'qt@5'}
    - {library: 'Qt5Qml Qt5Quick', cmake: 'Qt5Qml Qt5Quick Qt5QuickWidgets Qt5QuickTest Qt5QuickCompiler',
       pkgconfig: 'Qt5Qml Qt5Quick',
       debian: qtdeclarative5-dev, fedora: qt5-qtdeclarative-devel, brew: 'qt@5'}
    - {cmake: Qt5QuickControls2, pkgconfig: Qt5QuickControls2,
       debian: qtquickcontrols2-5-dev, fedora: qt5-qtquickcontrols2-devel, brew: 'qt@5'}
    - {cmake: 'Qt5LinguistTools Qt5Designer Qt5Help Qt5UiTools Qt5UiPlugin', pkgconfig: 'Qt5Designer Qt5Help',
       debian: qttools5-dev, fedora: qt5-qttools-devel, brew: 'qt@5'}
    - {library: 'Qt5Multimedia*', cmake: 'Qt5Multimedia*', pkgconfig: 'Qt5Multimedia*',
       debian: qtmultimedia5-dev, fedora: qt5-qtmultimedia-devel, brew: 'qt@5'}
    - {cmake: Qt5X11Extras, pkgconfig: Qt5X11Extras, debian: libqt5x11extras5-dev, fedora: qt5-qtx11extras-devel}
    - {cmake: Qt5WebSockets, pkgconfig: Qt5WebSockets,
       debian: libqt5websockets5-dev, fedora: qt5-qtwebsockets-devel, brew: 'qt@5'}
    - {cmake: Qt5SerialPort, pkgconfig: Qt5SerialPort,
       debian: libqt5serialport5-dev, fedora: qt5-qtserialport-devel, brew: 'qt@5'}
    - {cmake: Qt5Charts, pkgconfig: Qt5Charts, debian: libqt5charts5-dev, fedora: qt5-qtcharts-devel, brew: 'qt@5'}
    - {cmake: 'Qt5WebEngine*', pkgconfig: 'Qt5WebEngine*', debian: qtwebengine5-dev, fedora: qt5-qtwebengine-devel}
    - {cmake: 'Qt5WebKit*', pkgconfig: 'Qt5WebKit*', debian: libqt5webkit5-dev, fedora: qt5-qtwebkit-devel}
    - {cmake: 'Qt5Script*', pkgconfig: 'Qt5Script*', debian: qtscript5-dev, fedora: qt5-qtscript-devel, brew: 'qt@5'}
    - {cmake: Qt5Positioning, pkgconfig: Qt5Positioning,
       debian: qtpositioning5-dev, fedora: qt5-qtlocation-devel, brew: 'qt@5'}
    - {cmake: 'Qt5OpenGL Qt5OpenGLExtensions', pkgconfig: Qt5OpenGL, debian: libqt5opengl5-dev, fedora: qt5-qtbase-devel, brew: 'qt@5'}
    - {cmake: 'Qt6OpenGL*', debian: libqt6opengl6-dev, fedora: qt6-qtbase-devel, brew: qt}
    - {header: 'QtCore/* QtGui/* QtWidgets/* QApplication QObject QString QWidget',
       library: 'Qt5Core Qt5Gui Qt5Widgets Qt5Network',
       cmake: 'Qt5 QT Qt5Core Qt5Gui Qt5Widgets Qt5Network Qt5Sql Qt5Test Qt5Xml Qt5DBus Qt5Concurrent Qt5PrintSupport',
       pkgconfig: 'Qt5Core Qt5Gui Qt5Widgets Qt5Network Qt5DBus',
       debian: qtbase5-dev, fedora: qt5-qtbase-devel, brew: 'qt@5'}
    - {library: Qt6Svg, cmake: 'Qt6Svg*', pkgconfig: 'Qt6Svg*', debian: qt6-svg-dev, fedora: qt6-qtsvg-devel, brew: qt}
    - {library: 'Qt6Qml Qt6Quick', cmake: 'Qt6Qml* Qt6Quick Qt6QuickControls2 Qt6QuickWidgets',
       pkgconfig: 'Qt6Qml Qt6Quick',
       debian: qt6-declarative-dev, fedora: qt6-qtdeclarative-devel, brew: qt}
    - {cmake: 'Qt6LinguistTools Qt6Designer Qt6Help Qt6UiTools Qt6Tools',
       debian: qt6-tools-dev, fedora: qt6-qttools-devel, brew: qt}
    - {cmake: 'Qt6Multimedia*', pkgconfig: 'Qt6Multimedia*',
       debian: qt6-multimedia-dev, fedora: qt6-qtmultimedia-devel, brew: qt}
    - {cmake: Qt6Core5Compat, pkgconfig: Qt6Core5Compat, debian: qt6-5compat-dev, fedora: qt6-qt5compat-devel, brew: qt}
    - {cmake: Qt6WebSockets, pkgconfig: Qt6WebSockets,
       debian: qt6-websockets-dev, fedora: qt6-qtwebsockets-devel, brew: qt}
    - {cmake: Qt6SerialPort, pkgconfig: Qt6SerialPort,
       debian: qt6-serialport-dev, fedora: qt6-qtserialport-devel, brew: qt}
    - {cmake: Qt6Charts, pkgconfig: Qt6Charts, debian: qt6-charts-dev, fedora: qt6-qtcharts-devel, brew: qt}
    - {cmake: 'Qt6WebEngine*', pkgconfig: 'Qt6WebEngine*',
       debian: qt6-webengine-dev, fedora: qt6-qtwebengine-devel, brew: qt}
    - {cmake: 'Qt6CorePrivate Qt6GuiPrivate Qt6WidgetsPrivate',
       debian: qt6-base-private-dev, fedora: qt6-qtbase-private-devel, brew: qt}
    - {library: 'Qt6Core Qt6Gui Qt6Widgets Qt6Network',
       cmake: 'Qt6 Qt6Core Qt6Gui Qt6Widgets Qt6Network Qt6Sql Qt6Test Qt6Xml Qt6DBus Qt6Concurrent Qt6PrintSupport',
       pkgconfig: 'Qt6Core Qt6Gui Qt6Widgets Qt6Network',
       debian: qt6-base-dev, fedora: qt6-qtbase-devel, brew: qt}
    - {cmake: ECM, debian: extra-cmake-modules, fedora: extra-cmake-modules, brew: extra-cmake-modules}
    - {cmake: KF5CoreAddons, debian: libkf5coreaddons-dev, fedora: kf5-kcoreaddons-devel}
    - {cmake: KF5I18n, debian: libkf5i18n-dev, fedora: kf5-ki18n-devel}
    - {cmake: KF5Config, debian: libkf5config-dev, fedora: kf5-kconfig-devel}
    - {cmake: KF5KIO, debian: libkf5kio-dev, fedora: kf5-kio-devel}
    - {cmake: KF5WidgetsAddons, debian: libkf5widgetsaddons-dev, fedora: kf5-kwidgetsaddons-devel}
    - {cmake: KF5WindowSystem, debian: libkf5windowsystem-dev, fedora: kf5-kwindowsystem-devel}
    - {cmake: KF5XmlGui, debian: libkf5xmlgui-dev, fedora: kf5-kxmlgui-devel}
    - {cmake: KF5DocTools, debian: libkf5doctools-dev, fedora: kf5-kdoctools-devel}
    # Sound and video
    - {header: 'alsa/*', library: asound, cmake: ALSA, pkgconfig: alsa, debian: libasound2-dev, fedora: alsa-lib-devel}
    - {header: 'pulse/*', library: 'pulse pulse-simple', cmake: PulseAudio, pkgconfig: 'libpulse*',
       debian: libpulse-dev, fedora: pulseaudio-libs-devel, brew: pulseaudio}
    - {header: 'pipewire/*', library: pipewire-0.3, cmake: PipeWire, pkgconfig: libpipewire-0.3,
       debian: libpipewire-0.3-dev, fedora: pipewire-devel}
    - {header: 'jack/*', library: jack, cmake: Jack, pkgconfig: jack,
       debian: libjack-jackd2-dev, fedora: jack-audio-connection-kit-devel, brew: jack}
    - {header: portaudio.h, library: portaudio, cmake: PortAudio, pkgconfig: portaudio-2.0,
       debian: portaudio19-dev, fedora: portaudio-devel, brew: portaudio}
    - {header: 'AL/*', library: openal, cmake: OpenAL, pkgconfig: openal,
       debian: libopenal-dev, fedora: openal-soft-devel, brew: openal-soft}
    - {header: 'sndfile.h sndfile.hh', library: sndfile, cmake: 'SndFile LibSndFile', pkgconfig: sndfile,
       debian: libsndfile1-dev, fedora: libsndfile-devel, brew: libsndfile}
    - {header: samplerate.h, library: samplerate, cmake: SampleRate, pkgconfig: samplerate,
       debian: libsamplerate0-dev, fedora: libsamplerate-devel, brew: libsamplerate}
    - {header: 'ogg/*', library: ogg, cmake: Ogg, pkgconfig: ogg,
       debian: libogg-dev, fedora: libogg-devel, brew: libogg}
    - {header: 'vorbis/*', library: vorbis vorbisenc vorbisfile, cmake: 'Vorbis*', pkgconfig: vorbis vorbisenc vorbisfile,
       debian: libvorbis-dev, fedora: libvorbis-devel, brew: libvorbis}
    - {header: 'opus.h opus/opus.h', library: opus, cmake: Opus, pkgconfig: opus,
       debian: libopus-dev, fedora: opus-devel, brew: opus}
    - {header: 'FLAC/*', library: FLAC, cmake: FLAC, pkgconfig: flac,
       debian: libflac-dev, fedora: flac-devel, brew: flac}
    - {header: 'lame/*', library: mp3lame, cmake: Lame, debian: libmp3lame-dev, fedora: lame-devel, brew: lame}
    - {header: mpg123.h, library: mpg123, cmake: mpg123, pkgconfig: libmpg123,
       debian: libmpg123-dev, fedora: mpg123-devel, brew: mpg123}
    - {header: 'taglib/*', library: tag, cmake: Taglib, pkgconfig: taglib,
       debian: libtag1-dev, fedora: taglib-devel, brew: taglib}
    - {header: 'libavcodec/*', library: avcodec, cmake: AVCodec, pkgconfig: libavcodec,
       debian: libavcodec-dev, fedora: libavcodec-free-devel, brew: ffmpeg}
    - {header: 'libavformat/*', library: avformat, cmake: AVFormat, pkgconfig: libavformat,
       debian: libavformat-dev, fedora: libavformat-free-devel, brew: ffmpeg}
    - {header: 'libavutil/*', library: avutil, cmake: AVUtil, pkgconfig: libavutil,
       debian: libavutil-dev, fedora: libavutil-free-devel, brew: ffmpeg}
    - {header: 'libavfilter/*', library: avfilter, pkgconfig: libavfilter,
       debian: libavfilter-dev, fedora: libavfilter-free-devel, brew: ffmpeg}
    - {header: 'libavdevice/*', library: avdevice, pkgconfig: libavdevice,
       debian: libavdevice-dev, fedora: libavdevice-free-devel, brew: ffmpeg}
    - {header: 'libswscale/*', library: swscale, cmake: SWScale, pkgconfig: libswscale,
       debian: libswscale-dev, fedora: libswscale-free-devel, brew: ffmpeg}
    - {header: 'libswresample/*', library: swresample, pkgconfig: libswresample,
       debian: libswresample-dev, fedora: libswresample-free-devel, brew: ffmpeg}
    - {cmake: FFmpeg, debian: 'libavcodec-dev libavformat-dev libswscale-dev', fedora: ffmpeg-free-devel, brew: ffmpeg}
    - {header: 'gst/app/* gst/video/* gst/audio/*',
       pkgconfig: 'gstreamer-app-1.0 gstreamer-video-1.0 gstreamer-audio-1.0 gstreamer-pbutils-1.0',
       debian: libgstreamer-plugins-base1.0-dev, fedora: gstreamer1-plugins-base-devel, brew: gstreamer}
    - {header: gst/gst.h, library: gstreamer-1.0, cmake: GStreamer, pkgconfig: 'gstreamer-1.0 gstreamer-base-1.0',
       debian: libgstreamer1.0-dev, fedora: gstreamer1-devel, brew: gstreamer}
    - {header: 'vpx/*', library: vpx, cmake: VPX, pkgconfig: vpx,
       debian: libvpx-dev, fedora: libvpx-devel, brew: libvpx}
    - {header: x264.h, library: x264, cmake: x264, pkgconfig: x264, debian: libx264-dev, brew: x264}
    - {header: libv4l2.h, library: v4l2, pkgconfig: libv4l2, debian: libv4l-dev, fedora: libv4l-devel}
    # Further CMake packages
    - {cmake: ASPELL, debian: libaspell-dev, fedora: aspell-devel}
    - {cmake: CxxTest, debian: cxxtest, fedora: cxxtest}
    - {cmake: DevIL, debian: libdevil-dev, fedora: DevIL-devel}
    - {cmake: LTTngUST, debian: liblttng-ust-dev, fedora: lttng-ust-devel}
    - {cmake: 'OpenSceneGraph OpenThreads osg', debian: libopenscenegraph-dev, fedora: OpenSceneGraph-devel}
    - {cmake: SDL_image, debian: libsdl-image1.2-dev, fedora: SDL_image-devel}
    - {cmake: SDL_mixer, debian: libsdl-mixer1.2-dev, fedora: SDL_mixer-devel}
    - {cmake: SDL_ttf, debian: libsdl-ttf2.0-dev, fedora: SDL_ttf-devel}
    - {cmake: XalanC, debian: libxalan-c-dev, fedora: xalan-c-devel}
    - {cmake: Qt6ShaderTools, debian: qt6-shadertools-dev, fedora: qt6-qtshadertools-devel}
    - {cmake: Qt5Keychain, debian: qtkeychain-qt5-dev, fedora: qtkeychain-qt5-devel}
    - {cmake: Qca-qt5, debian: libqca-qt5-2-dev, fedora: qca-qt5-devel}
    - {cmake: Phonon4Qt5, debian: libphonon4qt5-dev, fedora: phonon-qt5-devel}
    - {cmake: KDecoration2, debian: libkdecorations2-dev, fedora: kdecoration-devel}
    - {cmake: PlasmaWaylandProtocols, debian: plasma-wayland-protocols, fedora: plasma-wayland-protocols-devel}
    - {cmake: ITK, debian: libinsighttoolkit5-dev, fedora: InsightToolkit-devel}
    - {cmake: Imath, debian: libimath-dev, fedora: imath-devel}
    - {cmake: Qwt, debian: libqwt-qt5-dev, fedora: qwt-qt5-devel}
    - {command: qtwaylandscanner, cmake: QtWaylandScanner, debian: qtwayland5-dev-tools, fedora: qt5-qtwayland-devel}
    - {cmake: QHelpGenerator, debian: qhelpgenerator-qt5, fedora: qt5-doctools}
    - {cmake: SharedMimeInfo, debian: shared-mime-info, fedora: shared-mime-info, brew: shared-mime-info}
    - {cmake: IsoCodes, debian: iso-codes, fedora: iso-codes-devel, brew: iso-codes}
    - {cmake: IcoTool Icotool, debian: icoutils, fedora: icoutils, brew: icoutils}
    - {cmake: Coin3D, debian: libcoin-dev, fedora: Coin4-devel, brew: coin3d}
    - {cmake: QScintilla, debian: libqscintilla2-qt5-dev, fedora: qscintilla-qt5-devel}
    - {cmake: Microsoft.GSL, debian: libmsgsl-dev, fedora: guidelines-support-library-devel}
    - {cmake: AppStream, debian: libappstream-dev, fedora: appstream-devel}
    - {cmake: Canberra, debian: libcanberra-dev, fedora: libcanberra-devel}
    - {cmake: 'QuaZip QuaZip-Qt5', debian: libquazip1-qt5-dev, fedora: quazip-qt5-devel}
    - {cmake: Botan, debian: libbotan-2-dev, fedora: botan2-devel}
