testloom_layer(PUBLIC core_coverage)
testloom_resources(core_run ${PROJECT_SOURCE_DIR}/resources/runners)
