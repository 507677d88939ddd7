# What `cmake --install` installs, and the Debian package that `./run package` makes of it.

set(linux ${PROJECT_SOURCE_DIR}/packaging/linux)
set(data ${CMAKE_INSTALL_DATADIR})
string(REPLACE ${PROJECT_NAME} testloom manual ${CMAKE_INSTALL_DOCDIR})

install(TARGETS testloom testloom-cli testloom-keeper)
install(FILES ${linux}/testloom.desktop DESTINATION ${data}/applications)
install(FILES ${linux}/org.example.testloom.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${linux}/testloom.mime.xml DESTINATION ${data}/mime/packages RENAME testloom.xml)
install(FILES resources/icons/testloom.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${linux}/copyright DESTINATION ${manual})
install(DIRECTORY docs/ DESTINATION ${manual})

# One page describes both programs.
foreach(program testloom testloom-cli)
    set(page ${PROJECT_BINARY_DIR}/man/${program}.1)
    configure_file(${linux}/testloom.1 ${page} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip)
    install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME testloom)
set(CPACK_PACKAGE_CONTACT "Testloom maintainers <maintainers@testloom.invalid>" CACHE STRING "Who answers for the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench that drafts tests from manual cases and localizes faults")
set(CPACK_PACKAGE_DESCRIPTION "Testloom recommends the functions of a test library that implement a test step,
and drafts manual cases as tests in the suite's own style.
It runs a red suite, ranks the lines that are likely to be faulty,
finds the tests that pass by coincidence, and suggests the checks they lack.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees neither Qt's plugins nor the dictionaries and fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, poppler-data, wordnet-base, python3-jieba, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-gtk-platformtheme, qt6-translations-l10n, git, python3-pytest")
include(CPack)
