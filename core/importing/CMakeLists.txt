testloom_layer(PUBLIC core_code core_source core_store)
testloom_resources(core_importing ${PROJECT_SOURCE_DIR}/resources/sample)
