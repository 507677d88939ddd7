testloom_layer(PUBLIC core_store $<TARGET_NAME_IF_EXISTS:core_graph> $<TARGET_NAME_IF_EXISTS:core_recommend>
    $<TARGET_NAME_IF_EXISTS:core_localize> $<TARGET_NAME_IF_EXISTS:core_code>)
testloom_resources(core_project ${PROJECT_SOURCE_DIR}/resources/sample)
