testloom_layer(PUBLIC core_coverage)
testloom_resources(core_run ${PROJECT_SOURCE_DIR}/resources/runners)
# The CTest runner reads what its plugin writes, and the two share a header.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources ${PROJECT_BINARY_DIR}/layers/core_run/resources SYMBOLIC)
