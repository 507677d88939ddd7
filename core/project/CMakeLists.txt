testloom_layer(PUBLIC core_code core_localize core_recommend core_store)
testloom_resources(core_project ${PROJECT_SOURCE_DIR}/resources/sample)
