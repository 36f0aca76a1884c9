# Codecs, sound, games and the smaller parts of the desktop.
format: 1
tables:
  packages:
    # Images and documents
    - {header: avif/avif.h, library: avif, cmake: libavif, pkgconfig: libavif,
       debian: libavif-dev, fedora: libavif-devel, brew: libavif}
    - {header: 'jxl/*', library: jxl, pkgconfig: 'libjxl libjxl_threads',
       debian: libjxl-dev, fedora: libjxl-devel, brew: jpeg-xl}
    - {header: Imlib2.h, library: Imlib2, cmake: Imlib2, pkgconfig: imlib2,
       debian: libimlib2-dev, fedora: imlib2-devel, brew: imlib2}
    - {header: 'vips/*', library: vips, pkgconfig: 'vips vips-cpp',
       debian: libvips-dev, fedora: vips-devel, brew: vips}
    - {header: 'OpenImageIO/*', library: OpenImageIO, cmake: OpenImageIO, pkgconfig: OpenImageIO,
       debian: libopenimageio-dev, fedora: OpenImageIO-devel, brew: openimageio}
    - {header: 'OpenColorIO/*', library: OpenColorIO, cmake: OpenColorIO, pkgconfig: OpenColorIO,
       debian: libopencolorio-dev, fedora: OpenColorIO-devel, brew: opencolorio}
    - {header: 'wand/MagickWand.h MagickWand/*',
       debian: libmagickwand-dev, fedora: ImageMagick-devel, brew: imagemagick}
    - {library: GraphicsMagick, cmake: GraphicsMagick, pkgconfig: GraphicsMagick,
       debian: libgraphicsmagick1-dev, fedora: GraphicsMagick-devel, brew: graphicsmagick}
    - {header: libyuv.h, library: yuv, cmake: libyuv, debian: libyuv-dev, fedora: libyuv-devel}
    - {header: 'gphoto2/*', library: gphoto2, pkgconfig: libgphoto2,
       debian: libgphoto2-dev, fedora: libgphoto2-devel, brew: libgphoto2}
    - {header: sane/sane.h, library: sane, cmake: Sane, pkgconfig: sane-backends,
       debian: libsane-dev, fedora: sane-backends-devel, brew: sane-backends}
    - {library: poppler-glib, pkgconfig: poppler-glib,
       debian: libpoppler-glib-dev, fedora: poppler-glib-devel, brew: poppler}
    - {header: poppler-qt5.h, library: poppler-qt5, pkgconfig: poppler-qt5,
       debian: libpoppler-qt5-dev, fedora: poppler-qt5-devel}
    - {header: hpdf.h, library: hpdf, cmake: LibHaru, debian: libhpdf-dev, fedora: libharu-devel, brew: libharu}
    - {header: 'stb/*', library: stb, cmake: Stb, pkgconfig: stb, debian: libstb-dev, fedora: stb-devel}
    # Video and sound
    - {header: x265.h, library: x265, cmake: x265, pkgconfig: x265, debian: libx265-dev, brew: x265}
    - {header: 'aom/*', library: aom, cmake: AOM, pkgconfig: aom, debian: libaom-dev, fedora: libaom-devel, brew: aom}
    - {header: 'dav1d/*', library: dav1d, cmake: dav1d, pkgconfig: dav1d,
       debian: libdav1d-dev, fedora: libdav1d-devel, brew: dav1d}
    - {header: 'libde265/*', library: de265, cmake: libde265, pkgconfig: libde265,
       debian: libde265-dev, brew: libde265}
    - {header: 'theora/*', library: 'theora theoradec theoraenc', cmake: Theora, pkgconfig: 'theora theoradec theoraenc',
       debian: libtheora-dev, fedora: libtheora-devel, brew: theora}
    - {header: ass/ass.h, library: ass, pkgconfig: libass, debian: libass-dev, fedora: libass-devel, brew: libass}
    - {header: 'libpostproc/*', library: postproc, pkgconfig: libpostproc, debian: libpostproc-dev}
    - {header: 'mpv/*', library: mpv, cmake: Libmpv, pkgconfig: mpv, debian: libmpv-dev, fedora: mpv-devel, brew: mpv}
    - {header: 'vlc/*', library: vlc, cmake: 'LibVLC VLC', pkgconfig: libvlc, debian: libvlc-dev, fedora: vlc-devel}
    - {header: 'libplacebo/*', library: placebo, pkgconfig: libplacebo,
       debian: libplacebo-dev, fedora: libplacebo-devel, brew: libplacebo}
    - {header: 'vdpau/*', library: vdpau, pkgconfig: vdpau, debian: libvdpau-dev, fedora: libvdpau-devel}
    - {pkgconfig: 'gstreamer-plugins-bad-1.0 gstreamer-webrtc-1.0',
       debian: libgstreamer-plugins-bad1.0-dev, fedora: gstreamer1-plugins-bad-free-devel, brew: gstreamer}
    - {header: 'gst/rtsp-server/*', pkgconfig: gstreamer-rtsp-server-1.0,
       debian: libgstrtspserver-1.0-dev, fedora: gstreamer1-rtsp-server-devel, brew: gstreamer}
    - {header: opusfile.h, library: opusfile, cmake: OpusFile, pkgconfig: opusfile,
       debian: libopusfile-dev, fedora: opusfile-devel, brew: opusfile}
    - {header: speex/speex.h, library: speex, cmake: Speex, pkgconfig: speex,
       debian: libspeex-dev, fedora: speex-devel, brew: speex}
    - {header: speex/speex_resampler.h, library: speexdsp, cmake: SpeexDSP, pkgconfig: speexdsp,
       debian: libspeexdsp-dev, fedora: speexdsp-devel, brew: speexdsp}
    - {header: mad.h, library: mad, cmake: MAD, pkgconfig: mad, debian: libmad0-dev, fedora: libmad-devel, brew: mad}
    - {header: id3tag.h, library: id3tag, pkgconfig: id3tag,
       debian: libid3tag0-dev, fedora: libid3tag-devel, brew: libid3tag}
    - {header: neaacdec.h, library: faad, pkgconfig: faad2, debian: libfaad-dev, brew: faad2}
    - {header: 'wavpack/*', library: wavpack, cmake: WavPack, pkgconfig: wavpack,
       debian: libwavpack-dev, fedora: wavpack-devel, brew: wavpack}
    - {header: soxr.h, library: soxr, cmake: Soxr, pkgconfig: soxr,
       debian: libsoxr-dev, fedora: soxr-devel, brew: libsoxr}
    - {header: ao/ao.h, library: ao, pkgconfig: ao, debian: libao-dev, fedora: libao-devel, brew: libao}
    - {header: fluidsynth.h, library: fluidsynth, cmake: FluidSynth, pkgconfig: fluidsynth,
       debian: libfluidsynth-dev, fedora: fluidsynth-devel, brew: fluid-synth}
    - {header: 'libmodplug/*', library: modplug, cmake: ModPlug, pkgconfig: libmodplug,
       debian: libmodplug-dev, fedora: libmodplug-devel, brew: libmodplug}
    - {header: 'libopenmpt/*', library: openmpt, pkgconfig: libopenmpt,
       debian: libopenmpt-dev, fedora: libopenmpt-devel, brew: libopenmpt}
    - {header: portmidi.h, library: portmidi, cmake: PortMidi, pkgconfig: portmidi,
       debian: libportmidi-dev, fedora: portmidi-devel, brew: portmidi}
    - {header: RtMidi.h, library: rtmidi, cmake: RtMidi, pkgconfig: rtmidi,
       debian: librtmidi-dev, fedora: rtmidi-devel, brew: rtmidi}
    - {header: RtAudio.h, library: rtaudio, cmake: RtAudio, pkgconfig: rtaudio,
       debian: librtaudio-dev, fedora: rtaudio-devel, brew: rtaudio}
    - {header: 'rubberband/*', library: rubberband, cmake: rubberband, pkgconfig: rubberband,
       debian: librubberband-dev, fedora: rubberband-devel, brew: rubberband}
    - {header: 'soundtouch/*', library: SoundTouch, cmake: SoundTouch, pkgconfig: soundtouch,
       debian: libsoundtouch-dev, fedora: soundtouch-devel, brew: sound-touch}
    - {header: chromaprint.h, library: chromaprint, cmake: Chromaprint, pkgconfig: libchromaprint,
       debian: libchromaprint-dev, fedora: libchromaprint-devel, brew: chromaprint}
    - {header: lo/lo.h, library: lo, pkgconfig: liblo, debian: liblo-dev, fedora: liblo-devel, brew: liblo}
    - {header: 'lv2/* lv2.h', cmake: LV2, pkgconfig: lv2, debian: lv2-dev, fedora: lv2-devel, brew: lv2}
    - {header: 'lilv/*', pkgconfig: lilv-0, debian: liblilv-dev, fedora: lilv-devel, brew: lilv}
    - {header: ladspa.h, cmake: LADSPA, debian: ladspa-sdk, fedora: ladspa-devel}
    - {header: sndio.h, library: sndio, cmake: Sndio, pkgconfig: sndio, debian: libsndio-dev}
    - {header: mpd/client.h, library: mpdclient, pkgconfig: libmpdclient,
       debian: libmpdclient-dev, fedora: libmpdclient-devel, brew: libmpdclient}
    - {header: libspeechd.h, library: speechd, pkgconfig: speech-dispatcher,
       debian: libspeechd-dev, fedora: speech-dispatcher-devel}
    # Games and 3D
    - {header: 'SDL2_gfx*.h SDL2/SDL2_gfx*.h', library: SDL2_gfx, cmake: SDL2_gfx, pkgconfig: SDL2_gfx,
       debian: libsdl2-gfx-dev, fedora: SDL2_gfx-devel, brew: sdl2_gfx}
    - {header: 'allegro5/*', library: allegro, pkgconfig: allegro-5,
       debian: liballegro5-dev, fedora: allegro5-devel, brew: allegro}
    - {header: 'box2d/*', library: box2d, cmake: box2d, debian: libbox2d-dev, fedora: Box2D-devel, brew: box2d}
    - {header: ode/ode.h, library: ode, cmake: ODE, pkgconfig: ode, debian: libode-dev, fedora: ode-devel, brew: ode}
    - {header: 'FTGL/*', library: ftgl, cmake: FTGL, pkgconfig: ftgl,
       debian: libftgl-dev, fedora: ftgl-devel, brew: ftgl}
    - {header: GL/osmesa.h, library: OSMesa, cmake: OSMesa, pkgconfig: osmesa, debian: libosmesa6-dev}
    - {header: 'spirv-tools/*', cmake: SPIRV-Tools, pkgconfig: SPIRV-Tools,
       debian: spirv-tools, fedora: spirv-tools-devel, brew: spirv-tools}
    - {header: 'spirv/unified1/*', cmake: SPIRV-Headers, pkgconfig: SPIRV-Headers,
       debian: spirv-headers, fedora: spirv-headers-devel, brew: spirv-headers}
    - {header: 'shaderc/*', library: shaderc, cmake: shaderc, pkgconfig: shaderc,
       debian: libshaderc-dev, fedora: libshaderc-devel, brew: shaderc}
    - {header: 'openxr/*', library: openxr_loader, cmake: OpenXR, pkgconfig: openxr,
       debian: libopenxr-dev, fedora: openxr-devel}
    # X11 and Wayland
    - {header: xcb/xcb_icccm.h, library: xcb-icccm, pkgconfig: xcb-icccm,
       debian: libxcb-icccm4-dev, fedora: xcb-util-wm-devel}
    - {header: xcb/xcb_ewmh.h, library: xcb-ewmh, pkgconfig: xcb-ewmh,
       debian: libxcb-ewmh-dev, fedora: xcb-util-wm-devel}
    - {header: xcb/xcb_image.h, library: xcb-image, pkgconfig: xcb-image,
       debian: libxcb-image0-dev, fedora: xcb-util-image-devel}
    - {header: xcb/xcb_cursor.h, library: xcb-cursor, pkgconfig: xcb-cursor,
       debian: libxcb-cursor-dev, fedora: xcb-util-cursor-devel}
    - {header: xcb/xcb_renderutil.h, library: xcb-render-util, pkgconfig: xcb-renderutil,
       debian: libxcb-render-util0-dev, fedora: xcb-util-renderutil-devel}
    - {header: xcb/xcb_xrm.h, library: xcb-xrm, pkgconfig: xcb-xrm, debian: libxcb-xrm-dev, fedora: xcb-util-xrm-devel}
    - {header: xcb/shm.h, library: xcb-shm, pkgconfig: xcb-shm,
       debian: libxcb-shm0-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/shape.h, library: xcb-shape, pkgconfig: xcb-shape,
       debian: libxcb-shape0-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/xfixes.h, library: xcb-xfixes, pkgconfig: xcb-xfixes,
       debian: libxcb-xfixes0-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/xinerama.h, library: xcb-xinerama, pkgconfig: xcb-xinerama,
       debian: libxcb-xinerama0-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/composite.h, library: xcb-composite, pkgconfig: xcb-composite,
       debian: libxcb-composite0-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/damage.h, library: xcb-damage, pkgconfig: xcb-damage,
       debian: libxcb-damage0-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/render.h, library: xcb-render, pkgconfig: xcb-render,
       debian: libxcb-render0-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/glx.h, library: xcb-glx, pkgconfig: xcb-glx,
       debian: libxcb-glx0-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/xtest.h, library: xcb-xtest, pkgconfig: xcb-xtest,
       debian: libxcb-xtest0-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/res.h, library: xcb-res, pkgconfig: xcb-res,
       debian: libxcb-res0-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/xkb.h, library: xcb-xkb, pkgconfig: xcb-xkb,
       debian: libxcb-xkb-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/xinput.h, library: xcb-xinput, pkgconfig: xcb-xinput,
       debian: libxcb-xinput-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/sync.h, library: xcb-sync, pkgconfig: xcb-sync,
       debian: libxcb-sync-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/present.h, library: xcb-present, pkgconfig: xcb-present,
       debian: libxcb-present-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: xcb/dri3.h, library: xcb-dri3, pkgconfig: xcb-dri3,
       debian: libxcb-dri3-dev, fedora: libxcb-devel, brew: libxcb}
    - {header: 'X11/Xaw/*', library: Xaw, cmake: Xaw, pkgconfig: xaw7,
       debian: libxaw7-dev, fedora: libXaw-devel, brew: libxaw}
    - {header: X11/extensions/Xvlib.h, library: Xv, pkgconfig: xv, debian: libxv-dev, fedora: libXv-devel, brew: libxv}
    - {header: 'X11/extensions/XKBfile.h X11/extensions/XKBrules.h', library: xkbfile, pkgconfig: xkbfile,
       debian: libxkbfile-dev, fedora: libxkbfile-devel, brew: libxkbfile}
    - {header: X11/extensions/XRes.h, library: XRes, pkgconfig: xres,
       debian: libxres-dev, fedora: libXres-devel, brew: libxres}
    - {header: X11/xshmfence.h, library: xshmfence, pkgconfig: xshmfence,
       debian: libxshmfence-dev, fedora: libxshmfence-devel}
    - {pkgconfig: xorg-macros, debian: xutils-dev, fedora: xorg-x11-util-macros, brew: util-macros}
    - {header: xorg-server.h, pkgconfig: xorg-server, debian: xserver-xorg-dev, fedora: xorg-x11-server-devel}
    - {header: xdo.h, library: xdo, pkgconfig: libxdo, debian: libxdo-dev, fedora: libxdo-devel}
    - {header: 'libsn/*', pkgconfig: libstartup-notification-1.0,
       debian: libstartup-notification0-dev, fedora: startup-notification-devel, brew: startup-notification}
    - {header: 'wlr/*', library: wlroots, pkgconfig: wlroots, debian: libwlroots-dev, fedora: wlroots-devel}
    - {header: libdecor.h, pkgconfig: libdecor-0, debian: libdecor-0-dev, fedora: libdecor-devel}
    # GNOME
    - {pkgconfig: 'webkit2gtk-4.0 javascriptcoregtk-4.0', debian: libwebkit2gtk-4.0-dev, fedora: webkit2gtk4.0-devel}
    - {pkgconfig: webkitgtk-6.0, debian: libwebkitgtk-6.0-dev, fedora: webkitgtk6.0-devel}
    - {pkgconfig: gtkmm-4.0, debian: libgtkmm-4.0-dev, fedora: gtkmm4.0-devel, brew: gtkmm4}
    - {cmake: GTKmm2, pkgconfig: gtkmm-2.4, debian: libgtkmm-2.4-dev, fedora: gtkmm2.4-devel}
    - {header: glibmm.h, pkgconfig: 'glibmm-2.4 giomm-2.4', debian: libglibmm-2.4-dev, fedora: glibmm2.4-devel}
    - {pkgconfig: gtksourceview-3.0,
       debian: libgtksourceview-3.0-dev, fedora: gtksourceview3-devel, brew: gtksourceview3}
    - {pkgconfig: gtksourceview-4, debian: libgtksourceview-4-dev, fedora: gtksourceview4-devel, brew: gtksourceview4}
    - {pkgconfig: gtksourceview-5, debian: libgtksourceview-5-dev, fedora: gtksourceview5-devel, brew: gtksourceview5}
    - {pkgconfig: gtk-layer-shell-0, debian: libgtk-layer-shell-dev, fedora: gtk-layer-shell-devel}
    - {header: handy.h, pkgconfig: libhandy-1, debian: libhandy-1-dev, fedora: libhandy-devel, brew: libhandy}
    - {header: gee.h, pkgconfig: gee-0.8, debian: libgee-0.8-dev, fedora: libgee-devel, brew: libgee}
    - {pkgconfig: granite, debian: libgranite-dev, fedora: granite-devel}
    - {header: 'libpeas/*', pkgconfig: 'libpeas-1.0 libpeas-gtk-1.0', debian: libpeas-dev, fedora: libpeas1-devel}
    - {header: 'libwnck/*', pkgconfig: libwnck-3.0, debian: libwnck-3-dev, fedora: libwnck3-devel}
    - {header: 'libayatana-appindicator/*', pkgconfig: ayatana-appindicator3-0.1,
       debian: libayatana-appindicator3-dev, fedora: libayatana-appindicator-gtk3-devel}
    - {pkgconfig: dbusmenu-gtk3-0.4, debian: libdbusmenu-gtk3-dev, fedora: libdbusmenu-gtk3-devel}
    - {header: atk/atk.h, pkgconfig: atk, debian: libatk1.0-dev, fedora: atk-devel}
    - {header: 'atspi/*', pkgconfig: atspi-2, debian: libatspi2.0-dev, fedora: at-spi2-core-devel}
    - {header: ibus.h, pkgconfig: ibus-1.0, debian: libibus-1.0-dev, fedora: ibus-devel}
    - {header: 'libportal/*', pkgconfig: libportal, debian: libportal-dev, fedora: libportal-devel}
    - {pkgconfig: upower-glib, debian: libupower-glib-dev, fedora: upower-devel}
    - {header: pygobject.h, pkgconfig: pygobject-3.0,
       debian: python-gi-dev, fedora: pygobject3-devel, brew: pygobject3}
    - {pkgconfig: gsettings-desktop-schemas,
       debian: gsettings-desktop-schemas-dev, fedora: gsettings-desktop-schemas-devel, brew: gsettings-desktop-schemas}
    - {pkgconfig: iso-codes, debian: iso-codes, fedora: iso-codes-devel, brew: iso-codes}
    # Qt and KDE
    - {cmake: 'Qt5Bluetooth Qt5Nfc', pkgconfig: Qt5Bluetooth,
       debian: qtconnectivity5-dev, fedora: qt5-qtconnectivity-devel}
    - {cmake: Qt5XmlPatterns, pkgconfig: Qt5XmlPatterns,
       debian: libqt5xmlpatterns5-dev, fedora: qt5-qtxmlpatterns-devel}
    - {cmake: Qt5WebChannel, pkgconfig: Qt5WebChannel, debian: libqt5webchannel5-dev, fedora: qt5-qtwebchannel-devel}
    - {cmake: Qt5NetworkAuth, pkgconfig: Qt5NetworkAuth,
       debian: libqt5networkauth5-dev, fedora: qt5-qtnetworkauth-devel}
    - {cmake: Qt5TextToSpeech, pkgconfig: Qt5TextToSpeech, debian: libqt5texttospeech5-dev, fedora: qt5-qtspeech-devel}
    - {cmake: Qt5Sensors, pkgconfig: Qt5Sensors, debian: libqt5sensors5-dev, fedora: qt5-qtsensors-devel}
    - {cmake: Qt5SerialBus, pkgconfig: Qt5SerialBus, debian: libqt5serialbus5-dev, fedora: qt5-qtserialbus-devel}
    - {cmake: Qt5Gamepad, pkgconfig: Qt5Gamepad, debian: libqt5gamepad5-dev, fedora: qt5-qtgamepad-devel}
    - {cmake: Qt5Location, pkgconfig: Qt5Location, debian: qtlocation5-dev, fedora: qt5-qtlocation-devel}
    - {cmake: Qt5WaylandClient, pkgconfig: Qt5WaylandClient,
       debian: libqt5waylandclient5-dev, fedora: qt5-qtwayland-devel}
    - {cmake: 'Qt53D*', pkgconfig: 'Qt53D*', debian: qt3d5-dev, fedora: qt5-qt3d-devel}
    - {cmake: 'Qt6Bluetooth Qt6Nfc', debian: qt6-connectivity-dev, fedora: qt6-qtconnectivity-devel, brew: qt}
    - {cmake: Qt6Positioning, debian: qt6-positioning-dev, fedora: qt6-qtpositioning-devel, brew: qt}
    - {cmake: Qt6WebChannel, debian: qt6-webchannel-dev, fedora: qt6-qtwebchannel-devel, brew: qt}
    - {cmake: Qt6NetworkAuth, debian: qt6-networkauth-dev, fedora: qt6-qtnetworkauth-devel, brew: qt}
    - {cmake: Qt6TextToSpeech, debian: qt6-speech-dev, fedora: qt6-qtspeech-devel, brew: qt}
    - {cmake: Qt6Sensors, debian: qt6-sensors-dev, fedora: qt6-qtsensors-devel, brew: qt}
    - {cmake: Qt6SerialBus, debian: qt6-serialbus-dev, fedora: qt6-qtserialbus-devel, brew: qt}
    - {cmake: 'Qt6StateMachine Qt6Scxml', debian: qt6-scxml-dev, fedora: qt6-qtscxml-devel, brew: qt}
    - {cmake: 'Qt6WaylandClient Qt6WaylandCompositor', debian: qt6-wayland-dev, fedora: qt6-qtwayland-devel, brew: qt}
    - {cmake: Qt6Quick3D, debian: qt6-quick3d-dev, fedora: qt6-qtquick3d-devel, brew: qt}
    - {cmake: 'Qt6Pdf Qt6PdfWidgets', debian: qt6-pdf-dev, fedora: qt6-qtpdf-devel, brew: qt}
    - {cmake: Qt6Keychain, debian: qtkeychain-qt6-dev, fedora: qtkeychain-qt6-devel, brew: qtkeychain}
    - {cmake: KF5Kirigami2, debian: kirigami2-dev, fedora: kf5-kirigami2-devel}
    - {cmake: 'KF5Plasma KF5PlasmaQuick', debian: libkf5plasma-dev, fedora: kf5-plasma-devel}
    - {cmake: KF5KCMUtils, debian: libkf5kcmutils-dev, fedora: kf5-kcmutils-devel}
    - {cmake: 'KWin KWinDBusInterface', debian: kwin-dev, fedora: kwin-devel}
    - {cmake: Fcitx5Core, debian: libfcitx5core-dev, fedora: fcitx5-devel}
