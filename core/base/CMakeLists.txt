find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

testloom_layer(PUBLIC Threads::Threads PRIVATE LibArchive::LibArchive SQLite::SQLite3 ZLIB::ZLIB ${CSV_LIBRARY})
