# Libraries: headers, library names, CMake packages and pkg-config modules.
# The first row that matches wins, so a narrow glob stands before a wide one.
format: 1
tables:
  packages:
    # Compression and archives
    - {header: 'zlib.h zconf.h', library: 'z zlib', cmake: ZLIB, pkgconfig: zlib,
       debian: zlib1g-dev, fedora: zlib-devel, brew: zlib}
    - {header: bzlib.h, library: bz2, cmake: 'BZip2 bz2', pkgconfig: bzip2,
       debian: libbz2-dev, fedora: bzip2-devel, brew: bzip2}
    - {header: lzma.h, library: lzma, cmake: 'LibLZMA LZMA', pkgconfig: liblzma,
       debian: liblzma-dev, fedora: xz-devel, brew: xz}
    - {header: 'lz4*.h', library: lz4, cmake: LZ4, pkgconfig: liblz4, debian: liblz4-dev, fedora: lz4-devel, brew: lz4}
    - {header: 'zstd.h zdict.h', library: zstd, cmake: zstd, pkgconfig: libzstd,
       debian: libzstd-dev, fedora: libzstd-devel, brew: zstd}
    - {header: 'lzo/*', library: lzo2, cmake: LZO, pkgconfig: lzo2, debian: liblzo2-dev, fedora: lzo-devel, brew: lzo}
    - {header: 'snappy*.h', library: snappy, cmake: Snappy, pkgconfig: snappy,
       debian: libsnappy-dev, fedora: snappy-devel, brew: snappy}
    - {header: 'brotli/*', library: 'brotli*', cmake: 'Brotli*', pkgconfig: 'libbrotli*',
       debian: libbrotli-dev, fedora: brotli-devel, brew: brotli}
    - {header: 'archive.h archive_entry.h', library: archive, cmake: LibArchive, pkgconfig: libarchive,
       debian: libarchive-dev, fedora: libarchive-devel, brew: libarchive}
    - {header: zip.h, library: zip, cmake: libzip, pkgconfig: libzip,
       debian: libzip-dev, fedora: libzip-devel, brew: libzip}
    - {header: 'minizip/*', library: minizip, cmake: minizip, pkgconfig: minizip, debian: libminizip-dev, brew: minizip}
    - {header: libdeflate.h, library: deflate, cmake: libdeflate, pkgconfig: libdeflate,
       debian: libdeflate-dev, fedora: libdeflate-devel, brew: libdeflate}
    - {header: blosc.h, library: blosc, cmake: Blosc, pkgconfig: blosc,
       debian: libblosc-dev, fedora: blosc-devel, brew: c-blosc}
    - {header: xxhash.h, library: xxhash, cmake: xxHash, pkgconfig: libxxhash,
       debian: libxxhash-dev, fedora: xxhash-devel, brew: xxhash}
    # Cryptography and security
    - {header: 'openssl/*', library: 'ssl crypto', cmake: OpenSSL, pkgconfig: 'openssl libssl libcrypto',
       debian: libssl-dev, fedora: openssl-devel, brew: openssl}
    - {header: 'gnutls/*', library: gnutls, cmake: GnuTLS, pkgconfig: gnutls,
       debian: libgnutls28-dev, fedora: gnutls-devel, brew: gnutls}
    - {header: gcrypt.h, library: gcrypt, cmake: 'Gcrypt LibGcrypt', pkgconfig: libgcrypt,
       debian: libgcrypt20-dev, fedora: libgcrypt-devel, brew: libgcrypt}
    - {header: gpg-error.h, library: gpg-error, pkgconfig: gpg-error,
       debian: libgpg-error-dev, fedora: libgpg-error-devel, brew: libgpg-error}
    - {header: gpgme.h, library: gpgme, cmake: Gpgme, pkgconfig: gpgme,
       debian: libgpgme-dev, fedora: gpgme-devel, brew: gpgme}
    - {header: 'sodium.h sodium/*', library: sodium, cmake: 'Sodium libsodium', pkgconfig: libsodium,
       debian: libsodium-dev, fedora: libsodium-devel, brew: libsodium}
    - {header: 'mbedtls/*', library: 'mbedtls mbedcrypto mbedx509', cmake: MbedTLS, pkgconfig: mbedtls,
       debian: libmbedtls-dev, fedora: mbedtls-devel, brew: mbedtls}
    - {header: 'nettle/*', library: 'nettle hogweed', cmake: Nettle, pkgconfig: 'nettle hogweed',
       debian: nettle-dev, fedora: nettle-devel, brew: nettle}
    - {header: nss.h, library: nss3, cmake: NSS, pkgconfig: nss, debian: libnss3-dev, fedora: nss-devel, brew: nss}
    - {header: nspr.h, library: nspr4, cmake: NSPR, pkgconfig: nspr,
       debian: libnspr4-dev, fedora: nspr-devel, brew: nspr}
    - {header: 'cryptopp/* crypto++/*', library: 'cryptopp crypto++', cmake: CryptoPP, pkgconfig: libcrypto++,
       debian: libcrypto++-dev, fedora: cryptopp-devel, brew: cryptopp}
    - {header: argon2.h, library: argon2, cmake: Argon2, pkgconfig: libargon2,
       debian: libargon2-dev, fedora: libargon2-devel, brew: argon2}
    - {header: 'krb5.h gssapi.h gssapi/*', library: 'krb5 gssapi_krb5', cmake: 'GSSAPI KRB5',
       pkgconfig: 'krb5 krb5-gssapi',
       debian: libkrb5-dev, fedora: krb5-devel, brew: krb5}
    - {header: 'sasl/*', library: sasl2, cmake: 'SASL Sasl2', pkgconfig: libsasl2,
       debian: libsasl2-dev, fedora: cyrus-sasl-devel, brew: cyrus-sasl}
    - {header: 'ldap.h lber.h', library: 'ldap lber', cmake: LDAP, pkgconfig: ldap,
       debian: libldap-dev, fedora: openldap-devel, brew: openldap}
    - {header: 'security/pam_*', library: pam, cmake: PAM, pkgconfig: pam, debian: libpam0g-dev, fedora: pam-devel}
    - {header: crypt.h, library: crypt, pkgconfig: 'libcrypt libxcrypt', debian: libcrypt-dev, fedora: libxcrypt-devel}
    - {header: seccomp.h, library: seccomp, cmake: 'Seccomp Libseccomp', pkgconfig: libseccomp,
       debian: libseccomp-dev, fedora: libseccomp-devel}
    - {header: 'selinux/*', library: selinux, cmake: SELinux, pkgconfig: libselinux,
       debian: libselinux1-dev, fedora: libselinux-devel}
    - {header: sys/capability.h, library: cap, cmake: Libcap, pkgconfig: libcap,
       debian: libcap-dev, fedora: libcap-devel}
    - {header: cap-ng.h, library: cap-ng, pkgconfig: libcap-ng, debian: libcap-ng-dev, fedora: libcap-ng-devel}
    - {header: libaudit.h, library: audit, pkgconfig: audit, debian: libaudit-dev, fedora: audit-libs-devel}
    - {header: 'libsecret/*', library: secret-1, cmake: Libsecret, pkgconfig: libsecret-1,
       debian: libsecret-1-dev, fedora: libsecret-devel, brew: libsecret}
    - {header: 'winscard.h PCSC/*', library: pcsclite, cmake: PCSC, pkgconfig: libpcsclite,
       debian: libpcsclite-dev, fedora: pcsc-lite-devel, brew: pcsc-lite}
    - {header: 'polkit/*', library: polkit-gobject-1, pkgconfig: polkit-gobject-1,
       debian: libpolkit-gobject-1-dev, fedora: polkit-devel}
    # Networking
    - {header: 'curl/*', library: curl, cmake: 'CURL libcurl', pkgconfig: libcurl,
       debian: libcurl4-openssl-dev, fedora: libcurl-devel, brew: curl}
    - {header: 'libssh2*.h', library: ssh2, cmake: Libssh2, pkgconfig: libssh2,
       debian: libssh2-1-dev, fedora: libssh2-devel, brew: libssh2}
    - {header: 'libssh/*', library: ssh, cmake: libssh, pkgconfig: libssh,
       debian: libssh-dev, fedora: libssh-devel, brew: libssh}
    - {header: 'nghttp2/*', library: nghttp2, cmake: NGHTTP2, pkgconfig: libnghttp2,
       debian: libnghttp2-dev, fedora: libnghttp2-devel, brew: libnghttp2}
    - {header: ares.h, library: cares, cmake: 'c-ares CARES', pkgconfig: libcares,
       debian: libc-ares-dev, fedora: c-ares-devel, brew: c-ares}
    - {header: 'event.h event2/*', library: 'event event_*', cmake: Libevent, pkgconfig: 'libevent*',
       debian: libevent-dev, fedora: libevent-devel, brew: libevent}
    - {header: ev.h, library: ev, cmake: Libev, pkgconfig: libev, debian: libev-dev, fedora: libev-devel, brew: libev}
    - {header: uv.h, library: uv, cmake: LibUV, pkgconfig: libuv, debian: libuv1-dev, fedora: libuv-devel, brew: libuv}
    - {header: zmq.h, library: zmq, cmake: 'ZeroMQ ZMQ', pkgconfig: libzmq,
       debian: libzmq3-dev, fedora: zeromq-devel, brew: zeromq}
    - {header: zmq.hpp, cmake: cppzmq, pkgconfig: cppzmq, debian: cppzmq-dev, fedora: cppzmq-devel, brew: cppzmq}
    - {header: 'pcap.h pcap/*', library: pcap, cmake: PCAP, pkgconfig: libpcap,
       debian: libpcap-dev, fedora: libpcap-devel, brew: libpcap}
    - {header: microhttpd.h, library: microhttpd, cmake: MHD, pkgconfig: libmicrohttpd,
       debian: libmicrohttpd-dev, fedora: libmicrohttpd-devel, brew: libmicrohttpd}
    - {header: libwebsockets.h, library: websockets, cmake: libwebsockets, pkgconfig: libwebsockets,
       debian: libwebsockets-dev, fedora: libwebsockets-devel, brew: libwebsockets}
    - {header: 'websocketpp/*', cmake: websocketpp, debian: libwebsocketpp-dev, fedora: websocketpp-devel}
    - {header: mosquitto.h, library: mosquitto, cmake: Mosquitto, pkgconfig: libmosquitto,
       debian: libmosquitto-dev, fedora: mosquitto-devel, brew: mosquitto}
    - {header: 'librdkafka/*', library: rdkafka, cmake: RdKafka, pkgconfig: rdkafka,
       debian: librdkafka-dev, fedora: librdkafka-devel, brew: librdkafka}
    - {header: idn2.h, library: idn2, cmake: Libidn2, pkgconfig: libidn2,
       debian: libidn2-dev, fedora: libidn2-devel, brew: libidn2}
    - {header: libpsl.h, library: psl, cmake: Libpsl, pkgconfig: libpsl,
       debian: libpsl-dev, fedora: libpsl-devel, brew: libpsl}
    - {header: 'netlink/genl/*', library: nl-genl-3, pkgconfig: libnl-genl-3.0, debian: libnl-genl-3-dev, fedora: libnl3-devel}
    - {header: 'netlink/route/*', library: nl-route-3, pkgconfig: libnl-route-3.0, debian: libnl-route-3-dev,
       fedora: libnl3-devel}
    - {header: 'netlink/*', library: nl-3, pkgconfig: libnl-3.0, debian: libnl-3-dev, fedora: libnl3-devel}
    - {cmake: LibNL, debian: 'libnl-3-dev libnl-genl-3-dev libnl-route-3-dev', fedora: libnl3-devel}
    - {header: 'libmnl/*', library: mnl, pkgconfig: libmnl, debian: libmnl-dev, fedora: libmnl-devel}
    - {header: 'rpc/rpc.h rpc/xdr.h rpc/types.h', library: tirpc, cmake: TIRPC, pkgconfig: libtirpc,
       debian: libtirpc-dev, fedora: libtirpc-devel}
    - {header: 'avahi-client/* avahi-common/*', library: avahi-client, cmake: Avahi, pkgconfig: avahi-client,
       debian: libavahi-client-dev, fedora: avahi-devel}
    - {header: 'miniupnpc/*', library: miniupnpc, cmake: Miniupnpc, pkgconfig: miniupnpc,
       debian: libminiupnpc-dev, fedora: miniupnpc-devel, brew: miniupnpc}
    - {header: 'asio.hpp asio/*', cmake: Asio, pkgconfig: asio, debian: libasio-dev, fedora: asio-devel, brew: asio}
    - {header: infiniband/verbs.h, library: ibverbs, cmake: IBVerbs, pkgconfig: libibverbs,
       debian: libibverbs-dev, fedora: rdma-core-devel}
    - {header: 'bluetooth/*', library: bluetooth, cmake: BlueZ, pkgconfig: bluez,
       debian: libbluetooth-dev, fedora: bluez-libs-devel}
    - {header: 'google/protobuf/*', library: 'protobuf protobuf-lite', cmake: Protobuf,
       pkgconfig: 'protobuf protobuf-lite',
       debian: 'libprotobuf-dev protobuf-compiler', fedora: protobuf-devel, brew: protobuf}
    - {header: 'protobuf-c/*', library: protobuf-c, pkgconfig: libprotobuf-c,
       debian: libprotobuf-c-dev, fedora: protobuf-c-devel, brew: protobuf-c}
    - {header: 'grpc/* grpcpp/* grpc++/*', library: 'grpc grpc++', cmake: gRPC, pkgconfig: 'grpc grpc++',
       debian: 'libgrpc++-dev protobuf-compiler-grpc', fedora: grpc-devel, brew: grpc}
    - {header: 'thrift/*', library: thrift, cmake: Thrift, pkgconfig: thrift,
       debian: libthrift-dev, fedora: thrift-devel, brew: thrift}
    - {header: 'capnp/*', library: capnp, cmake: CapnProto, pkgconfig: capnp,
       debian: 'libcapnp-dev capnproto', fedora: capnproto-devel, brew: capnp}
    # Text and data formats
    - {header: 'libxml/*', library: xml2, cmake: LibXml2, pkgconfig: libxml-2.0,
       debian: libxml2-dev, fedora: libxml2-devel, brew: libxml2}
    - {header: 'libxslt/*', library: 'xslt exslt', cmake: LibXslt, pkgconfig: 'libxslt libexslt',
       debian: libxslt1-dev, fedora: libxslt-devel, brew: libxslt}
    - {header: expat.h, library: expat, cmake: EXPAT, pkgconfig: expat,
       debian: libexpat1-dev, fedora: expat-devel, brew: expat}
    - {header: 'xercesc/*', library: xerces-c, cmake: XercesC, pkgconfig: xerces-c,
       debian: libxerces-c-dev, fedora: xerces-c-devel, brew: xerces-c}
    - {header: tinyxml2.h, library: tinyxml2, cmake: tinyxml2, pkgconfig: tinyxml2,
       debian: libtinyxml2-dev, fedora: tinyxml2-devel, brew: tinyxml2}
    - {header: tinyxml.h, library: tinyxml, cmake: TinyXML, pkgconfig: tinyxml,
       debian: libtinyxml-dev, fedora: tinyxml-devel}
    - {header: pugixml.hpp, library: pugixml, cmake: pugixml, pkgconfig: pugixml,
       debian: libpugixml-dev, fedora: pugixml-devel, brew: pugixml}
    - {header: yaml.h, library: yaml, cmake: 'YAML LibYAML', pkgconfig: yaml-0.1,
       debian: libyaml-dev, fedora: libyaml-devel, brew: libyaml}
    - {header: 'yaml-cpp/*', library: yaml-cpp, cmake: 'yaml-cpp YamlCpp', pkgconfig: yaml-cpp,
       debian: libyaml-cpp-dev, fedora: yaml-cpp-devel, brew: yaml-cpp}
    - {header: jansson.h, library: jansson, cmake: Jansson, pkgconfig: jansson,
       debian: libjansson-dev, fedora: jansson-devel, brew: jansson}
    - {header: 'json-c/*', library: json-c, cmake: json-c, pkgconfig: json-c,
       debian: libjson-c-dev, fedora: json-c-devel, brew: json-c}
    - {header: 'json/json.h json/value.h jsoncpp/*', library: jsoncpp, cmake: jsoncpp, pkgconfig: jsoncpp,
       debian: libjsoncpp-dev, fedora: jsoncpp-devel, brew: jsoncpp}
    - {header: 'cjson/*', library: cjson, cmake: cJSON, pkgconfig: libcjson,
       debian: libcjson-dev, fedora: cjson-devel, brew: cjson}
    - {header: 'nlohmann/*', cmake: nlohmann_json, pkgconfig: nlohmann_json,
       debian: nlohmann-json3-dev, fedora: json-devel, brew: nlohmann-json}
    - {header: 'rapidjson/*', cmake: RapidJSON, pkgconfig: RapidJSON,
       debian: rapidjson-dev, fedora: rapidjson-devel, brew: rapidjson}
    - {header: 'yajl/*', library: yajl, cmake: Yajl, pkgconfig: yajl,
       debian: libyajl-dev, fedora: yajl-devel, brew: yajl}
    - {header: msgpack.h, library: msgpackc, cmake: msgpack, pkgconfig: msgpack,
       debian: libmsgpack-dev, fedora: msgpack-devel, brew: msgpack}
    - {header: 'flatbuffers/*', library: flatbuffers, cmake: FlatBuffers, pkgconfig: flatbuffers,
       debian: libflatbuffers-dev, fedora: flatbuffers-devel, brew: flatbuffers}
    - {header: 'cereal/*', cmake: cereal, debian: libcereal-dev, fedora: cereal-devel, brew: cereal}
    - {header: libconfig.h, library: config, cmake: libconfig, pkgconfig: libconfig,
       debian: libconfig-dev, fedora: libconfig-devel, brew: libconfig}
    - {header: libconfig.h++, library: config++, pkgconfig: libconfig++,
       debian: libconfig++-dev, fedora: libconfig-devel, brew: libconfig}
    - {header: ini.h, library: inih, pkgconfig: inih, debian: libinih-dev, fedora: inih-devel, brew: inih}
    - {header: pcre2.h, library: 'pcre2-*', cmake: PCRE2, pkgconfig: 'libpcre2-*',
       debian: libpcre2-dev, fedora: pcre2-devel, brew: pcre2}
    - {header: pcre.h, library: pcre, cmake: PCRE, pkgconfig: libpcre,
       debian: libpcre3-dev, fedora: pcre-devel, brew: pcre}
    - {header: 're2/*', library: re2, cmake: re2, pkgconfig: re2, debian: libre2-dev, fedora: re2-devel, brew: re2}
    - {header: oniguruma.h, library: onig, cmake: Oniguruma, pkgconfig: oniguruma,
       debian: libonig-dev, fedora: oniguruma-devel, brew: oniguruma}
    - {header: 'unicode/*', library: 'icuuc icui18n icudata', cmake: ICU, pkgconfig: 'icu-*',
       debian: libicu-dev, fedora: libicu-devel, brew: icu4c}
    - {header: unistr.h, library: unistring, debian: libunistring-dev, fedora: libunistring-devel, brew: libunistring}
    - {header: utf8proc.h, library: utf8proc, cmake: utf8proc, pkgconfig: libutf8proc,
       debian: libutf8proc-dev, fedora: utf8proc-devel, brew: utf8proc}
    - {header: 'hunspell/*', library: 'hunspell*', cmake: Hunspell, pkgconfig: hunspell,
       debian: libhunspell-dev, fedora: hunspell-devel, brew: hunspell}
    - {header: cmark.h, library: cmark, cmake: cmark, pkgconfig: libcmark,
       debian: libcmark-dev, fedora: cmark-devel, brew: cmark}
    - {header: magic.h, library: magic, cmake: LibMagic, pkgconfig: libmagic,
       debian: libmagic-dev, fedora: file-devel, brew: libmagic}
    - {header: libintl.h, library: intl, cmake: 'Gettext Intl', debian: gettext, fedora: gettext-devel, brew: gettext}
    # Databases
    - {header: sqlite3.h, library: sqlite3, cmake: 'SQLite3 SQLite', pkgconfig: sqlite3,
       debian: libsqlite3-dev, fedora: sqlite-devel, brew: sqlite}
    - {header: 'libpq-fe.h postgresql/libpq-fe.h', library: pq, cmake: PostgreSQL, pkgconfig: libpq,
       debian: libpq-dev, fedora: libpq-devel, brew: libpq}
    - {header: 'pqxx/*', library: pqxx, cmake: libpqxx, pkgconfig: libpqxx,
       debian: libpqxx-dev, fedora: libpqxx-devel, brew: libpqxx}
    - {header: 'mysql.h mysql/*', library: mysqlclient, cmake: MySQL, pkgconfig: mysqlclient,
       debian: default-libmysqlclient-dev, fedora: mariadb-connector-c-devel, brew: mysql-client}
    - {header: 'mariadb/*', library: mariadb, cmake: MariaDB, pkgconfig: libmariadb,
       debian: libmariadb-dev, fedora: mariadb-connector-c-devel, brew: mariadb-connector-c}
    - {header: 'sql.h sqlext.h', library: odbc, cmake: ODBC, pkgconfig: odbc,
       debian: unixodbc-dev, fedora: unixODBC-devel, brew: unixodbc}
    - {header: db.h, library: db, cmake: BerkeleyDB, debian: libdb-dev, fedora: libdb-devel, brew: berkeley-db}
    - {header: gdbm.h, library: gdbm, cmake: GDBM, debian: libgdbm-dev, fedora: gdbm-devel, brew: gdbm}
    - {header: lmdb.h, library: lmdb, cmake: LMDB, pkgconfig: lmdb, debian: liblmdb-dev, fedora: lmdb-devel, brew: lmdb}
    - {header: 'leveldb/*', library: leveldb, cmake: LevelDB,
       debian: libleveldb-dev, fedora: leveldb-devel, brew: leveldb}
    - {header: 'rocksdb/*', library: rocksdb, cmake: RocksDB, pkgconfig: rocksdb,
       debian: librocksdb-dev, fedora: rocksdb-devel, brew: rocksdb}
    - {header: 'hiredis/*', library: hiredis, cmake: hiredis, pkgconfig: hiredis,
       debian: libhiredis-dev, fedora: hiredis-devel, brew: hiredis}
    # C++ foundations and testing
    - {library: boost_atomic, cmake: boost_atomic, debian: libboost-atomic-dev, fedora: boost-devel, brew: boost}
    - {library: boost_chrono, cmake: boost_chrono, debian: libboost-chrono-dev, fedora: boost-devel, brew: boost}
    - {library: boost_context, cmake: boost_context, debian: libboost-context-dev, fedora: boost-devel, brew: boost}
    - {library: boost_coroutine, cmake: boost_coroutine, debian: libboost-coroutine-dev, fedora: boost-devel, brew: boost}
    - {library: boost_date_time, cmake: boost_date_time, debian: libboost-date-time-dev, fedora: boost-devel, brew: boost}
    - {library: boost_filesystem, cmake: boost_filesystem, debian: libboost-filesystem-dev, fedora: boost-devel, brew: boost}
    - {library: boost_graph, cmake: boost_graph, debian: libboost-graph-dev, fedora: boost-devel, brew: boost}
    - {library: boost_iostreams, cmake: boost_iostreams, debian: libboost-iostreams-dev, fedora: boost-devel, brew: boost}
    - {library: boost_locale, cmake: boost_locale, debian: libboost-locale-dev, fedora: boost-devel, brew: boost}
    - {library: 'boost_log*', cmake: 'boost_log*', debian: libboost-log-dev, fedora: boost-devel, brew: boost}
    - {library: boost_program_options, cmake: boost_program_options,
       debian: libboost-program-options-dev, fedora: boost-devel, brew: boost}
    - {library: boost_random, cmake: boost_random, debian: libboost-random-dev, fedora: boost-devel, brew: boost}
    - {library: boost_regex, cmake: boost_regex, debian: libboost-regex-dev, fedora: boost-devel, brew: boost}
    - {library: boost_serialization, cmake: boost_serialization,
       debian: libboost-serialization-dev, fedora: boost-devel, brew: boost}
    - {library: boost_system, cmake: boost_system, debian: libboost-system-dev, fedora: boost-devel, brew: boost}
    - {library: boost_thread, cmake: boost_thread, debian: libboost-thread-dev, fedora: boost-devel, brew: boost}
    - {library: boost_timer, cmake: boost_timer, debian: libboost-timer-dev, fedora: boost-devel, brew: boost}
    - {cmake: boost_unit_test_framework, debian: libboost-test-dev, fedora: boost-devel, brew: boost}
    - {library: 'boost_python*', cmake: 'boost_python*', debian: libboost-python-dev, fedora: boost-devel, brew: boost-python3}
    - {library: 'boost_numpy*', cmake: 'boost_numpy*', debian: libboost-numpy-dev, fedora: boost-devel, brew: boost-python3}
    - {library: boost_mpi, cmake: boost_mpi, debian: libboost-mpi-dev, fedora: boost-openmpi-devel, brew: boost-mpi}
    - {library: boost_nowide, cmake: boost_nowide, debian: libboost-nowide-dev, fedora: boost-devel, brew: boost}
    - {library: boost_container, cmake: boost_container, debian: libboost-container-dev, fedora: boost-devel, brew: boost}
    - {library: boost_fiber, cmake: boost_fiber, debian: libboost-fiber-dev, fedora: boost-devel, brew: boost}
    - {library: 'boost_math_*', cmake: 'boost_math_*', debian: libboost-math-dev, fedora: boost-devel, brew: boost}
    - {cmake: boost_headers, debian: libboost-dev, fedora: boost-devel, brew: boost}
    - {header: 'boost/*', library: 'boost_*', cmake: 'Boost boost_*',
       debian: libboost-all-dev, fedora: boost-devel, brew: boost}
    - {header: 'fmt/*', library: fmt, cmake: fmt, pkgconfig: fmt, debian: libfmt-dev, fedora: fmt-devel, brew: fmt}
    - {header: 'spdlog/*', library: spdlog, cmake: spdlog, pkgconfig: spdlog,
       debian: libspdlog-dev, fedora: spdlog-devel, brew: spdlog}
    - {header: 'absl/*', library: 'absl_*', cmake: absl, pkgconfig: 'absl_*',
       debian: libabsl-dev, fedora: abseil-cpp-devel, brew: abseil}
    - {header: 'gflags/*', library: gflags, cmake: gflags, pkgconfig: gflags,
       debian: libgflags-dev, fedora: gflags-devel, brew: gflags}
    - {header: 'glog/*', library: glog, cmake: glog, pkgconfig: libglog,
       debian: libgoogle-glog-dev, fedora: glog-devel, brew: glog}
    - {header: 'gtest/*', library: 'gtest gtest_main', cmake: 'GTest googletest', pkgconfig: 'gtest gtest_main',
       debian: libgtest-dev, fedora: gtest-devel, brew: googletest}
    - {header: 'gmock/*', library: 'gmock gmock_main', cmake: GMock, pkgconfig: 'gmock gmock_main',
       debian: libgmock-dev, fedora: gmock-devel, brew: googletest}
    - {header: 'benchmark/*', library: benchmark, cmake: benchmark, pkgconfig: benchmark,
       debian: libbenchmark-dev, fedora: google-benchmark-devel, brew: google-benchmark}
    - {header: 'catch2/*', cmake: Catch2, pkgconfig: catch2, debian: catch2, fedora: catch-devel, brew: catch2}
    - {header: 'doctest/*', cmake: doctest, debian: doctest-dev, fedora: doctest-devel, brew: doctest}
    - {header: 'cppunit/*', library: cppunit, cmake: CppUnit, pkgconfig: cppunit,
       debian: libcppunit-dev, fedora: cppunit-devel, brew: cppunit}
    - {header: check.h, library: check, cmake: Check, pkgconfig: check, debian: check, fedora: check-devel, brew: check}
    - {header: cmocka.h, library: cmocka, cmake: cmocka, pkgconfig: cmocka,
       debian: libcmocka-dev, fedora: libcmocka-devel, brew: cmocka}
    - {header: 'CUnit/*', library: cunit, cmake: CUnit, pkgconfig: cunit,
       debian: libcunit1-dev, fedora: CUnit-devel, brew: cunit}
    - {header: 'tbb/* oneapi/tbb*', library: 'tbb tbbmalloc', cmake: TBB, pkgconfig: tbb,
       debian: libtbb-dev, fedora: tbb-devel, brew: tbb}
    - {header: 'range/v3/*', cmake: range-v3, debian: librange-v3-dev, fedora: range-v3-devel, brew: range-v3}
    - {header: 'CLI/*', cmake: CLI11, pkgconfig: CLI11, debian: libcli11-dev, fedora: cli11-devel, brew: cli11}
    - {header: cxxopts.hpp, cmake: cxxopts, pkgconfig: cxxopts,
       debian: libcxxopts-dev, fedora: cxxopts-devel, brew: cxxopts}
    - {header: 'double-conversion/*', library: double-conversion, cmake: double-conversion,
       debian: libdouble-conversion-dev, fedora: double-conversion-devel, brew: double-conversion}
    - {header: 'Poco/*', library: 'Poco*', cmake: Poco, debian: libpoco-dev, fedora: poco-devel, brew: poco}
    - {header: 'sigc++/*', library: sigc-2.0, pkgconfig: sigc++-2.0,
       debian: libsigc++-2.0-dev, fedora: libsigc++20-devel}
    - {header: git2.h, library: git2, cmake: libgit2, pkgconfig: libgit2,
       debian: libgit2-dev, fedora: libgit2-devel, brew: libgit2}
    - {header: 'apr.h apr_*.h', library: apr-1, cmake: APR, pkgconfig: apr-1,
       debian: libapr1-dev, fedora: apr-devel, brew: apr}
    # The system and the toolchain
    - {header: 'stdio.h stdlib.h features.h sys/types.h sys/cdefs.h', library: 'c m rt dl pthread util resolv',
       cmake: Threads,
       debian: libc6-dev, fedora: glibc-devel}
    - {header: 'gnu/stubs-32.h bits/libc-header-start.h', debian: gcc-multilib, fedora: glibc-devel.i686}
    - {header: 'linux/limits.h linux/types.h linux/errno.h asm/errno.h', debian: linux-libc-dev, fedora: kernel-headers}
    - {library: stdc++, debian: g++, fedora: libstdc++-devel}
    - {library: 'c++ c++abi', debian: 'libc++-dev libc++abi-dev', fedora: 'libcxx-devel libcxxabi-devel', brew: llvm}
    - {library: atomic, debian: libatomic1, fedora: libatomic}
    - {header: omp.h, library: omp, cmake: 'OpenMP OpenMP_*', debian: libomp-dev, fedora: libomp-devel, brew: libomp}
    - {header: 'llvm/* llvm-c/*', library: 'LLVM*', cmake: LLVM, debian: llvm-dev, fedora: llvm-devel, brew: llvm}
    - {header: 'clang/* clang-c/*', library: 'clang clang-cpp', cmake: 'Clang LibClang',
       debian: libclang-dev, fedora: clang-devel, brew: llvm}
    - {header: 'bfd.h dis-asm.h', library: 'bfd opcodes', cmake: Bfd,
       debian: binutils-dev, fedora: binutils-devel, brew: binutils}
    - {header: 'libiberty.h libiberty/*', library: iberty, debian: libiberty-dev, fedora: binutils-devel}
    - {header: 'libelf.h gelf.h', library: elf, cmake: LibElf, pkgconfig: libelf,
       debian: libelf-dev, fedora: elfutils-libelf-devel}
    - {header: 'elfutils/* dwarf.h', library: dw, cmake: LibDw, pkgconfig: libdw,
       debian: libdw-dev, fedora: elfutils-devel}
    - {header: libunwind.h, library: unwind, cmake: 'Libunwind Unwind', pkgconfig: libunwind,
       debian: libunwind-dev, fedora: libunwind-devel}
    - {header: 'bpf/*', library: bpf, cmake: LibBpf, pkgconfig: libbpf, debian: libbpf-dev, fedora: libbpf-devel}
    - {header: 'capstone/*', library: capstone, cmake: capstone, pkgconfig: capstone,
       debian: libcapstone-dev, fedora: capstone-devel, brew: capstone}
    - {header: ffi.h, library: ffi, cmake: 'FFI LibFFI', pkgconfig: libffi,
       debian: libffi-dev, fedora: libffi-devel, brew: libffi}
    - {header: ltdl.h, library: ltdl, cmake: LTDL, debian: libltdl-dev, fedora: libtool-ltdl-devel, brew: libtool}
    - {header: FlexLexer.h, library: fl, debian: libfl-dev, fedora: libfl-devel, brew: flex}
    - {header: 'jemalloc/*', library: jemalloc, cmake: jemalloc, pkgconfig: jemalloc,
       debian: libjemalloc-dev, fedora: jemalloc-devel, brew: jemalloc}
    - {header: 'gperftools/*', library: 'tcmalloc* profiler', cmake: 'Gperftools Tcmalloc',
       pkgconfig: 'libtcmalloc* libprofiler',
       debian: libgoogle-perftools-dev, fedora: gperftools-devel, brew: gperftools}
    - {header: 'gc.h gc/*', library: gc, cmake: BDWgc, pkgconfig: bdw-gc,
       debian: libgc-dev, fedora: gc-devel, brew: bdw-gc}
    - {header: 'numa.h numaif.h', library: numa, cmake: NUMA, pkgconfig: numa,
       debian: libnuma-dev, fedora: numactl-devel}
    - {header: hwloc.h, library: hwloc, cmake: Hwloc, pkgconfig: hwloc,
       debian: libhwloc-dev, fedora: hwloc-devel, brew: hwloc}
    - {header: libaio.h, library: aio, cmake: AIO, debian: libaio-dev, fedora: libaio-devel}
    - {header: liburing.h, library: uring, cmake: liburing, pkgconfig: liburing,
       debian: liburing-dev, fedora: liburing-devel}
    - {header: uuid/uuid.h, library: uuid, cmake: 'UUID LibUUID', pkgconfig: uuid,
       debian: uuid-dev, fedora: libuuid-devel}
    - {header: 'blkid/*', library: blkid, pkgconfig: blkid, debian: libblkid-dev, fedora: libblkid-devel}
    - {header: 'libmount/*', library: mount, cmake: LibMount, pkgconfig: mount,
       debian: libmount-dev, fedora: libmount-devel}
    - {header: 'sys/acl.h acl/*', library: acl, cmake: ACL, pkgconfig: libacl,
       debian: libacl1-dev, fedora: libacl-devel}
    - {header: 'attr/*', library: attr, pkgconfig: libattr, debian: libattr1-dev, fedora: libattr-devel}
    - {header: 'bsd/*', library: bsd, cmake: LibBSD, pkgconfig: 'libbsd*', debian: libbsd-dev, fedora: libbsd-devel}
    - {header: 'systemd/*', library: systemd, cmake: Systemd, pkgconfig: libsystemd,
       debian: libsystemd-dev, fedora: systemd-devel}
    - {header: libudev.h, library: udev, cmake: 'UDev Libudev', pkgconfig: libudev,
       debian: libudev-dev, fedora: systemd-devel}
    - {header: dbus/dbus.h, library: dbus-1, cmake: 'DBus DBus1', pkgconfig: dbus-1,
       debian: libdbus-1-dev, fedora: dbus-devel, brew: dbus}
    - {header: libkmod.h, library: kmod, pkgconfig: libkmod, debian: libkmod-dev, fedora: kmod-devel}
    - {header: 'libusb.h libusb-1.0/*', library: usb-1.0, cmake: 'LibUSB libusb-1.0', pkgconfig: libusb-1.0,
       debian: libusb-1.0-0-dev, fedora: libusb1-devel, brew: libusb}
    - {header: usb.h, library: usb, pkgconfig: libusb, debian: libusb-dev, brew: libusb-compat}
    - {header: 'hidapi/* hidapi.h', library: 'hidapi*', cmake: hidapi, pkgconfig: 'hidapi*',
       debian: libhidapi-dev, fedora: hidapi-devel, brew: hidapi}
    - {header: ftdi.h, library: ftdi1, cmake: LibFTDI1, pkgconfig: libftdi1,
       debian: libftdi1-dev, fedora: libftdi-devel, brew: libftdi}
    - {header: pci/pci.h, library: pci, pkgconfig: libpci, debian: libpci-dev, fedora: pciutils-devel}
    - {header: 'fuse.h fuse/*', library: fuse, cmake: FUSE, pkgconfig: fuse, debian: libfuse-dev, fedora: fuse-devel}
    - {header: 'fuse3/*', library: fuse3, cmake: FUSE3, pkgconfig: fuse3, debian: libfuse3-dev, fedora: fuse3-devel}
    - {header: 'libevdev/*', library: evdev, cmake: Libevdev, pkgconfig: libevdev,
       debian: libevdev-dev, fedora: libevdev-devel}
    - {header: libinput.h, library: input, cmake: Libinput, pkgconfig: libinput,
       debian: libinput-dev, fedora: libinput-devel}
    - {header: 'cups/*', library: cups, cmake: Cups, pkgconfig: cups, debian: libcups2-dev, fedora: cups-devel}
    - {header: 'curses.h ncurses.h ncursesw/* term.h termcap.h', library: 'ncurses ncursesw curses tinfo termcap',
       cmake: 'Curses Ncurses Terminfo', pkgconfig: 'ncurses ncursesw tinfo',
       debian: libncurses-dev, fedora: ncurses-devel, brew: ncurses}
    - {header: 'readline/*', library: 'readline history', cmake: Readline, pkgconfig: readline,
       debian: libreadline-dev, fedora: readline-devel, brew: readline}
    - {header: 'histedit.h editline/*', library: edit, cmake: 'LibEdit Editline', pkgconfig: libedit,
       debian: libedit-dev, fedora: libedit-devel, brew: libedit}
    - {header: popt.h, library: popt, cmake: Popt, pkgconfig: popt, debian: libpopt-dev, fedora: popt-devel, brew: popt}
    # Languages
    - {header: 'Python.h pyconfig.h', library: 'python3* python', cmake: 'Python Python3 PythonLibs PythonLibsNew',
       pkgconfig: 'python3 python-3* python3-embed',
       debian: python3-dev, fedora: python3-devel, brew: python}
    - {header: 'pybind11/*', cmake: pybind11, pkgconfig: pybind11,
       debian: pybind11-dev, fedora: pybind11-devel, brew: pybind11}
    - {header: 'lua.h lua.hpp lauxlib.h', library: 'lua lua5.4', cmake: Lua, pkgconfig: 'lua lua5.4 lua-5.4',
       debian: liblua5.4-dev, fedora: lua-devel, brew: lua}
    - {library: lua5.3, cmake: Lua53, pkgconfig: 'lua5.3 lua-5.3', debian: liblua5.3-dev}
    - {library: lua5.1, cmake: Lua51, pkgconfig: 'lua5.1 lua-5.1', debian: liblua5.1-0-dev, fedora: compat-lua-devel}
    - {header: luajit.h, library: luajit-5.1, cmake: LuaJIT, pkgconfig: luajit,
       debian: libluajit-5.1-dev, fedora: luajit-devel, brew: luajit}
    - {header: tcl.h, library: 'tcl tcl8*', cmake: TCL, pkgconfig: tcl,
       debian: tcl-dev, fedora: tcl-devel, brew: tcl-tk}
    - {header: tk.h, library: 'tk tk8*', cmake: 'TK TclTk', pkgconfig: tk,
       debian: tk-dev, fedora: tk-devel, brew: tcl-tk}
    - {header: 'EXTERN.h perl.h', library: perl, cmake: PerlLibs, debian: libperl-dev, fedora: perl-devel, brew: perl}
    - {header: ruby.h, library: ruby, cmake: Ruby, pkgconfig: ruby, debian: ruby-dev, fedora: ruby-devel, brew: ruby}
    - {header: 'jni.h jni_md.h', library: jvm, cmake: 'Java JNI',
       debian: default-jdk, fedora: java-latest-openjdk-devel, brew: openjdk}
    # Science
    - {header: 'Eigen/* eigen3/*', cmake: 'Eigen3 Eigen', pkgconfig: eigen3,
       debian: libeigen3-dev, fedora: eigen3-devel, brew: eigen}
    - {header: cblas.h, library: 'openblas blas cblas', cmake: 'BLAS OpenBLAS CBLAS', pkgconfig: 'openblas blas',
       debian: libopenblas-dev, fedora: openblas-devel, brew: openblas}
    - {library: lapack, cmake: LAPACK, pkgconfig: lapack, debian: liblapack-dev, fedora: lapack-devel, brew: lapack}
    - {header: lapacke.h, library: lapacke, cmake: LAPACKE, pkgconfig: lapacke,
       debian: liblapacke-dev, fedora: lapack-devel, brew: lapack}
    - {header: 'cholmod.h umfpack.h suitesparse/*', library: 'cholmod umfpack', cmake: 'SuiteSparse CHOLMOD UMFPACK',
       debian: libsuitesparse-dev, fedora: suitesparse-devel, brew: suite-sparse}
    - {header: armadillo, library: armadillo, cmake: Armadillo, pkgconfig: armadillo,
       debian: libarmadillo-dev, fedora: armadillo-devel, brew: armadillo}
    - {library: arpack, cmake: ARPACK, pkgconfig: arpack, debian: libarpack2-dev, fedora: arpack-devel, brew: arpack}
    - {header: fftw3.h, library: 'fftw3 fftw3? fftw3*_threads fftw3*_omp', cmake: 'FFTW FFTW3*', pkgconfig: 'fftw3*',
       debian: libfftw3-dev, fedora: fftw-devel, brew: fftw}
    - {header: 'gsl/gsl_*', library: 'gsl gslcblas', cmake: GSL, pkgconfig: gsl,
       debian: libgsl-dev, fedora: gsl-devel, brew: gsl}
    - {header: 'gmp.h gmpxx.h', library: 'gmp gmpxx', cmake: 'GMP GMPXX', pkgconfig: 'gmp gmpxx',
       debian: libgmp-dev, fedora: gmp-devel, brew: gmp}
    - {header: mpfr.h, library: mpfr, cmake: MPFR, pkgconfig: mpfr, debian: libmpfr-dev, fedora: mpfr-devel, brew: mpfr}
    - {header: mpc.h, library: mpc, cmake: MPC, debian: libmpc-dev, fedora: libmpc-devel, brew: libmpc}
    - {header: glpk.h, library: glpk, cmake: GLPK, debian: libglpk-dev, fedora: glpk-devel, brew: glpk}
    - {header: metis.h, library: metis, cmake: METIS, debian: libmetis-dev, fedora: metis-devel, brew: metis}
    - {header: 'ceres/*', library: ceres, cmake: Ceres,
       debian: libceres-dev, fedora: ceres-solver-devel, brew: ceres-solver}
    - {header: 'CGAL/*', cmake: CGAL, debian: libcgal-dev, fedora: CGAL-devel, brew: cgal}
    - {header: 'z3.h z3++.h', library: z3, cmake: Z3, pkgconfig: z3, debian: libz3-dev, fedora: z3-devel, brew: z3}
    - {header: mpi.h, library: 'mpi mpi_cxx', cmake: 'MPI MPI_*', pkgconfig: 'ompi mpi',
       debian: libopenmpi-dev, fedora: openmpi-devel, brew: open-mpi}
    - {header: 'hdf5.h H5Cpp.h', library: 'hdf5*', cmake: HDF5, pkgconfig: hdf5,
       debian: libhdf5-dev, fedora: hdf5-devel, brew: hdf5}
    - {header: netcdf.h, library: netcdf, cmake: netCDF, pkgconfig: netcdf,
       debian: libnetcdf-dev, fedora: netcdf-devel, brew: netcdf}
    - {header: fitsio.h, library: cfitsio, cmake: CFITSIO, pkgconfig: cfitsio,
       debian: libcfitsio-dev, fedora: cfitsio-devel, brew: cfitsio}
    - {header: 'gdal.h gdal_priv.h cpl_port.h', library: gdal, cmake: GDAL, pkgconfig: gdal,
       debian: libgdal-dev, fedora: gdal-devel, brew: gdal}
    - {header: geos_c.h, library: geos_c, cmake: GEOS, pkgconfig: geos,
       debian: libgeos-dev, fedora: geos-devel, brew: geos}
    - {header: proj.h, library: proj, cmake: PROJ, pkgconfig: proj, debian: libproj-dev, fedora: proj-devel, brew: proj}
    - {header: 'opencv2/*', library: 'opencv_*', cmake: OpenCV, pkgconfig: 'opencv opencv4',
       debian: libopencv-dev, fedora: opencv-devel, brew: opencv}
    - {header: 'pcl/*', library: 'pcl_*', cmake: PCL, pkgconfig: 'pcl_*',
       debian: libpcl-dev, fedora: pcl-devel, brew: pcl}
    - {header: 'vtk*.h', library: 'vtk*', cmake: VTK, debian: libvtk9-dev, fedora: vtk-devel, brew: vtk}
    - {header: 'flann/*', library: 'flann*', cmake: FLANN, pkgconfig: flann,
       debian: libflann-dev, fedora: flann-devel, brew: flann}
    - {header: 'htslib/*', library: hts, cmake: HTSlib, pkgconfig: htslib,
       debian: libhts-dev, fedora: htslib-devel, brew: htslib}
    - {header: 'CL/cl.h CL/opencl.h', library: OpenCL, cmake: OpenCL, pkgconfig: OpenCL,
       debian: ocl-icd-opencl-dev, fedora: ocl-icd-devel}
