# System, network, storage and utility libraries that fewer projects use.
format: 1
tables:
  packages:
    # Disks, devices and the kernel
    - {header: 'ext2fs/*', library: ext2fs, cmake: Ext2fs, pkgconfig: 'ext2fs e2p',
       debian: libext2fs-dev, fedora: e2fsprogs-devel, brew: e2fsprogs}
    - {header: et/com_err.h, library: com_err, pkgconfig: com_err, debian: comerr-dev, fedora: libcom_err-devel}
    - {header: libdevmapper.h, library: devmapper, pkgconfig: devmapper,
       debian: libdevmapper-dev, fedora: device-mapper-devel}
    - {header: libcryptsetup.h, library: cryptsetup, pkgconfig: libcryptsetup,
       debian: libcryptsetup-dev, fedora: cryptsetup-devel}
    - {header: parted/parted.h, library: parted, pkgconfig: libparted, debian: libparted-dev, fedora: parted-devel}
    - {header: 'libfdisk/*', library: fdisk, pkgconfig: fdisk, debian: libfdisk-dev, fedora: libfdisk-devel}
    - {header: keyutils.h, library: keyutils, cmake: Keyutils, pkgconfig: libkeyutils,
       debian: libkeyutils-dev, fedora: keyutils-libs-devel}
    - {header: sys/apparmor.h, library: apparmor, pkgconfig: libapparmor, debian: libapparmor-dev}
    - {header: sensors/sensors.h, library: sensors, cmake: Sensors, debian: libsensors-dev, fedora: lm_sensors-devel}
    - {header: 'gpiod.h gpiod.hpp', library: gpiod, pkgconfig: libgpiod, debian: libgpiod-dev, fedora: libgpiod-devel}
    - {header: i2c/smbus.h, library: i2c, debian: libi2c-dev, fedora: libi2c-devel}
    - {header: pciaccess.h, library: pciaccess, pkgconfig: pciaccess,
       debian: libpciaccess-dev, fedora: libpciaccess-devel}
    - {header: libserialport.h, library: serialport, pkgconfig: libserialport,
       debian: libserialport-dev, fedora: libserialport-devel, brew: libserialport}
    - {header: modbus/modbus.h, library: modbus, pkgconfig: libmodbus,
       debian: libmodbus-dev, fedora: libmodbus-devel, brew: libmodbus}
    - {header: libmtp.h, library: mtp, pkgconfig: libmtp, debian: libmtp-dev, fedora: libmtp-devel, brew: libmtp}
    - {header: plist/plist.h, pkgconfig: 'libplist libplist-2.0',
       debian: libplist-dev, fedora: libplist-devel, brew: libplist}
    - {header: 'libimobiledevice/*', pkgconfig: libimobiledevice-1.0,
       debian: libimobiledevice-dev, fedora: libimobiledevice-devel, brew: libimobiledevice}
    - {header: libseat.h, library: seat, pkgconfig: libseat, debian: libseat-dev, fedora: libseat-devel}
    - {header: 'traceevent/*', library: traceevent, pkgconfig: libtraceevent,
       debian: libtraceevent-dev, fedora: libtraceevent-devel}
    - {header: tracefs.h, library: tracefs, pkgconfig: libtracefs, debian: libtracefs-dev, fedora: libtracefs-devel}
    - {header: sys/sdt.h, debian: systemtap-sdt-dev, fedora: systemtap-sdt-devel}
    - {header: 'urcu.h urcu/*', library: urcu, pkgconfig: liburcu,
       debian: liburcu-dev, fedora: userspace-rcu-devel, brew: userspace-rcu}
    - {header: papi.h, library: papi, cmake: PAPI, pkgconfig: papi, debian: libpapi-dev, fedora: papi-devel}
    - {header: 'libvirt/*', library: virt, pkgconfig: libvirt,
       debian: libvirt-dev, fedora: libvirt-devel, brew: libvirt}
    - {header: 'efivar/*', library: efivar, pkgconfig: efivar, debian: libefivar-dev, fedora: efivar-devel}
    - {header: 'efi.h efilib.h', debian: gnu-efi, fedora: gnu-efi-devel}
    - {header: libfdt.h, library: fdt, pkgconfig: libfdt, debian: libfdt-dev, fedora: libfdt-devel, brew: dtc}
    - {header: 'cdio/*', library: cdio, pkgconfig: libcdio, debian: libcdio-dev, fedora: libcdio-devel, brew: libcdio}
    # Networks
    - {pkgconfig: libnftnl, debian: libnftnl-dev, fedora: libnftnl-devel}
    - {header: 'libnetfilter_queue/*', library: netfilter_queue, pkgconfig: libnetfilter_queue,
       debian: libnetfilter-queue-dev, fedora: libnetfilter_queue-devel}
    - {header: 'libnetfilter_conntrack/*', library: netfilter_conntrack, pkgconfig: libnetfilter_conntrack,
       debian: libnetfilter-conntrack-dev, fedora: libnetfilter_conntrack-devel}
    - {header: 'libnfnetlink/*', library: nfnetlink, pkgconfig: libnfnetlink,
       debian: libnfnetlink-dev, fedora: libnfnetlink-devel}
    - {header: libnet.h, library: net, debian: libnet1-dev, fedora: libnet-devel, brew: libnet}
    - {header: netinet/sctp.h, library: sctp, pkgconfig: libsctp, debian: libsctp-dev, fedora: lksctp-tools-devel}
    - {header: 'net-snmp/*', library: netsnmp, cmake: NetSNMP, pkgconfig: netsnmp,
       debian: libsnmp-dev, fedora: net-snmp-devel, brew: net-snmp}
    - {header: rdma/rdma_cma.h, library: rdmacm, pkgconfig: librdmacm, debian: librdmacm-dev, fedora: rdma-core-devel}
    - {header: NetworkManager.h, pkgconfig: libnm, debian: libnm-dev, fedora: NetworkManager-libnm-devel}
    - {header: libsmbclient.h, library: smbclient, pkgconfig: smbclient,
       debian: libsmbclient-dev, fedora: libsmbclient-devel}
    - {header: maxminddb.h, library: maxminddb, cmake: MaxMindDB, pkgconfig: libmaxminddb,
       debian: libmaxminddb-dev, fedora: libmaxminddb-devel, brew: libmaxminddb}
    - {header: GeoIP.h, library: GeoIP, cmake: GeoIP, pkgconfig: geoip, debian: libgeoip-dev, fedora: GeoIP-devel}
    - {header: unbound.h, library: unbound, cmake: Unbound, pkgconfig: libunbound,
       debian: libunbound-dev, fedora: unbound-devel, brew: unbound}
    - {header: 'ldns/*', library: ldns, pkgconfig: ldns, debian: libldns-dev, fedora: ldns-devel, brew: ldns}
    - {header: 'idna.h stringprep.h', library: idn, pkgconfig: libidn,
       debian: libidn-dev, fedora: libidn-devel, brew: libidn}
    - {header: dns_sd.h, library: dns_sd, pkgconfig: avahi-compat-libdns_sd,
       debian: libavahi-compat-libdnssd-dev, fedora: avahi-compat-libdns_sd-devel}
    - {header: upnp/upnp.h, library: upnp, pkgconfig: libupnp,
       debian: libupnp-dev, fedora: libupnp-devel, brew: libupnp}
    - {header: natpmp.h, library: natpmp, cmake: NATPMP,
       debian: libnatpmp-dev, fedora: libnatpmp-devel, brew: libnatpmp}
    - {header: enet/enet.h, library: enet, cmake: ENet, pkgconfig: libenet,
       debian: libenet-dev, fedora: enet-devel, brew: enet}
    - {header: czmq.h, library: czmq, cmake: czmq, pkgconfig: libczmq,
       debian: libczmq-dev, fedora: czmq-devel, brew: czmq}
    - {header: amqp.h, library: rabbitmq, pkgconfig: librabbitmq,
       debian: librabbitmq-dev, fedora: librabbitmq-devel, brew: rabbitmq-c}
    - {header: 'MQTTClient.h MQTTAsync.h', library: 'paho-mqtt3*', cmake: eclipse-paho-mqtt-c,
       debian: libpaho-mqtt-dev, fedora: paho-c-devel, brew: libpaho-mqtt}
    - {header: 'libtorrent/*', library: torrent-rasterbar, cmake: LibtorrentRasterbar, pkgconfig: libtorrent-rasterbar,
       debian: libtorrent-rasterbar-dev, fedora: rb_libtorrent-devel, brew: libtorrent-rasterbar}
    - {header: 'srtp2/*', library: srtp2, pkgconfig: libsrtp2, debian: libsrtp2-dev, fedora: libsrtp-devel, brew: srtp}
    - {header: nice/agent.h, library: nice, cmake: LibNice, pkgconfig: nice,
       debian: libnice-dev, fedora: libnice-devel, brew: libnice}
    - {header: http_parser.h, library: http_parser, debian: libhttp-parser-dev, fedora: http-parser-devel}
    - {header: 'cpprest/*', library: cpprest, cmake: cpprestsdk, debian: libcpprest-dev, fedora: cpprest-devel}
    - {header: 'fcgiapp.h fcgi_stdio.h', library: fcgi, pkgconfig: fcgi,
       debian: libfcgi-dev, fedora: fcgi-devel, brew: fcgi}
    - {header: 'uriparser/*', library: uriparser, cmake: uriparser, pkgconfig: liburiparser,
       debian: liburiparser-dev, fedora: uriparser-devel, brew: uriparser}
    - {header: libslirp.h, library: slirp, pkgconfig: slirp,
       debian: libslirp-dev, fedora: libslirp-devel, brew: libslirp}
    - {header: 'rfb/rfb*.h', library: 'vncserver vncclient', cmake: LibVNCServer, pkgconfig: 'libvncserver libvncclient',
       debian: libvncserver-dev, fedora: libvncserver-devel, brew: libvncserver}
    - {header: 'sdbus-c++/*', library: sdbus-c++, cmake: sdbus-c++, pkgconfig: sdbus-c++,
       debian: libsdbus-c++-dev, fedora: sdbus-cpp-devel}
    - {header: dbus/dbus-glib.h, library: dbus-glib-1, pkgconfig: dbus-glib-1,
       debian: libdbus-glib-1-dev, fedora: dbus-glib-devel, brew: dbus-glib}
    # Security
    - {header: libtasn1.h, library: tasn1, pkgconfig: libtasn1,
       debian: libtasn1-6-dev, fedora: libtasn1-devel, brew: libtasn1}
    - {header: 'p11-kit/*', library: p11-kit, pkgconfig: p11-kit-1,
       debian: libp11-kit-dev, fedora: p11-kit-devel, brew: p11-kit}
    - {header: assuan.h, library: assuan, pkgconfig: libassuan,
       debian: libassuan-dev, fedora: libassuan-devel, brew: libassuan}
    - {header: ksba.h, library: ksba, pkgconfig: ksba, debian: libksba-dev, fedora: libksba-devel, brew: libksba}
    - {header: npth.h, library: npth, pkgconfig: npth, debian: libnpth0-dev, fedora: npth-devel, brew: npth}
    - {header: fido.h, library: fido2, pkgconfig: libfido2,
       debian: libfido2-dev, fedora: libfido2-devel, brew: libfido2}
    - {header: 'tss2/*', library: 'tss2-*', pkgconfig: 'tss2-*', debian: libtss2-dev, fedora: tpm2-tss-devel}
    - {header: secp256k1.h, library: secp256k1, pkgconfig: libsecp256k1,
       debian: libsecp256k1-dev, fedora: libsecp256k1-devel, brew: secp256k1}
    - {header: 'wolfssl/*', library: wolfssl, cmake: wolfssl, pkgconfig: wolfssl,
       debian: libwolfssl-dev, brew: wolfssl}
    - {header: 'xmlsec/*', library: xmlsec1, pkgconfig: 'xmlsec1 xmlsec1-*',
       debian: libxmlsec1-dev, fedora: xmlsec1-devel, brew: libxmlsec1}
    - {header: pwquality.h, library: pwquality, pkgconfig: pwquality,
       debian: libpwquality-dev, fedora: libpwquality-devel}
    - {header: yara.h, library: yara, pkgconfig: yara, debian: libyara-dev, fedora: yara-devel, brew: yara}
    # Data, text and storage
    - {library: dbdsqlite3, debian: libdbd-sqlite3, fedora: libdbi-dbd-sqlite}
    - {header: 'sybdb.h sybfront.h', library: sybdb, debian: freetds-dev, fedora: freetds-devel, brew: freetds}
    - {header: 'mongoc/*', library: mongoc-1.0, cmake: mongoc-1.0, pkgconfig: libmongoc-1.0,
       debian: libmongoc-dev, fedora: mongo-c-driver-devel}
    - {header: bson/bson.h, library: bson-1.0, cmake: bson-1.0, pkgconfig: libbson-1.0,
       debian: libbson-dev, fedora: libbson-devel}
    - {header: 'libmemcached/*', library: memcached, pkgconfig: libmemcached,
       debian: libmemcached-dev, brew: libmemcached}
    - {header: 'sqlcipher/*', library: sqlcipher, pkgconfig: sqlcipher,
       debian: libsqlcipher-dev, fedora: sqlcipher-devel, brew: sqlcipher}
    - {header: xapian.h, library: xapian, cmake: Xapian, pkgconfig: xapian-core,
       debian: libxapian-dev, fedora: xapian-core-devel, brew: xapian}
    - {header: rrd.h, library: rrd, pkgconfig: librrd, debian: librrd-dev, fedora: rrdtool-devel, brew: rrdtool}
    - {header: talloc.h, library: talloc, pkgconfig: talloc,
       debian: libtalloc-dev, fedora: libtalloc-devel, brew: talloc}
    - {library: cbor, pkgconfig: libcbor, debian: libcbor-dev, fedora: libcbor-devel, brew: libcbor}
    - {header: simdjson.h, library: simdjson, cmake: simdjson, pkgconfig: simdjson,
       debian: libsimdjson-dev, fedora: simdjson-devel, brew: simdjson}
    - {header: 'toml++/*', cmake: tomlplusplus, pkgconfig: tomlplusplus,
       debian: libtomlplusplus-dev, fedora: tomlplusplus-devel, brew: tomlplusplus}
    - {header: confuse.h, library: confuse, pkgconfig: libconfuse,
       debian: libconfuse-dev, fedora: libconfuse-devel, brew: confuse}
    - {header: 'iniparser.h iniparser/*', library: iniparser, pkgconfig: iniparser,
       debian: libiniparser-dev, fedora: iniparser-devel, brew: iniparser}
    - {header: mxml.h, library: mxml, pkgconfig: mxml, debian: libmxml-dev, fedora: mxml-devel, brew: libmxml}
    - {header: 'libxml++/*', pkgconfig: libxml++-2.6, debian: libxml++2.6-dev, fedora: libxml++-devel}
    - {header: 'libical/*', library: ical, cmake: LibIcal, pkgconfig: libical,
       debian: libical-dev, fedora: libical-devel, brew: libical}
    - {header: 'uchardet/* uchardet.h', library: uchardet, cmake: uchardet, pkgconfig: uchardet,
       debian: libuchardet-dev, fedora: uchardet-devel, brew: uchardet}
    - {header: enchant.h, library: enchant-2, pkgconfig: enchant-2,
       debian: libenchant-2-dev, fedora: enchant2-devel, brew: enchant}
    - {header: hs/hs.h, cmake: Hyperscan, pkgconfig: libhs, debian: libhyperscan-dev, fedora: hyperscan-devel}
    - {header: 'utf8cpp/*', cmake: utf8cpp, debian: libutfcpp-dev, fedora: utf8cpp-devel, brew: utf8cpp}
    - {library: slang, pkgconfig: slang, debian: libslang2-dev, fedora: slang-devel, brew: s-lang}
    - {header: newt.h, library: newt, pkgconfig: libnewt, debian: libnewt-dev, fedora: newt-devel, brew: newt}
    - {header: vterm.h, library: vterm, pkgconfig: vterm, debian: libvterm-dev, fedora: libvterm-devel, brew: libvterm}
    - {header: 'uthash.h utlist.h', debian: uthash-dev, fedora: uthash-devel, brew: uthash}
    - {header: argtable2.h, library: argtable2, pkgconfig: argtable2, debian: libargtable2-dev, fedora: argtable-devel}
    - {header: 'tclap/*', cmake: TCLAP, pkgconfig: tclap, debian: libtclap-dev, fedora: tclap, brew: tclap}
    - {header: 'log4cxx/*', library: log4cxx, cmake: log4cxx, pkgconfig: liblog4cxx,
       debian: liblog4cxx-dev, fedora: log4cxx-devel, brew: log4cxx}
    - {header: 'log4cpp/*', library: log4cpp, cmake: log4cpp, pkgconfig: log4cpp,
       debian: liblog4cpp5-dev, fedora: log4cpp-devel, brew: log4cpp}
    - {header: 'log4cplus/*', library: log4cplus, cmake: log4cplus, pkgconfig: log4cplus,
       debian: liblog4cplus-dev, fedora: log4cplus-devel, brew: log4cplus}
    - {header: mimalloc.h, library: mimalloc, cmake: mimalloc,
       debian: libmimalloc-dev, fedora: mimalloc-devel, brew: mimalloc}
    - {header: 'sparsehash/* google/dense_hash_map', cmake: SparseHash, pkgconfig: libsparsehash,
       debian: libsparsehash-dev, fedora: sparsehash-devel, brew: google-sparsehash}
    - {header: date/date.h, cmake: date,
       debian: libhowardhinnant-date-dev, fedora: date-devel, brew: howard-hinnant-date}
    - {header: tl/expected.hpp, cmake: tl-expected, debian: libexpected-dev, fedora: expected-devel, brew: tl-expected}
    - {header: 'hwy/*', library: hwy, cmake: hwy, pkgconfig: libhwy,
       debian: libhwy-dev, fedora: highway-devel, brew: highway}
    - {header: 'xsimd/*', cmake: xsimd, debian: libxsimd-dev, fedora: xsimd-devel, brew: xsimd}
    - {header: libguile.h, pkgconfig: guile-3.0, debian: guile-3.0-dev, fedora: guile30-devel, brew: guile}
    - {header: duktape.h, library: duktape, pkgconfig: duktape,
       debian: duktape-dev, fedora: duktape-devel, brew: duktape}
    - {header: 'libdwarf.h libdwarf/*', library: dwarf, cmake: LibDwarf, pkgconfig: libdwarf,
       debian: libdwarf-dev, fedora: libdwarf-devel}
