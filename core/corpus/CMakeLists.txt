find_package(LibXml2 REQUIRED)
pkg_check_modules(MD4C REQUIRED IMPORTED_TARGET md4c-html)
pkg_check_modules(POPPLER REQUIRED IMPORTED_TARGET poppler-cpp>=0.89)

testloom_layer(PUBLIC core_text PRIVATE LibXml2::LibXml2 PkgConfig::MD4C PkgConfig::POPPLER)
