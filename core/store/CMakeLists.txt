testloom_layer(PUBLIC core_corpus core_coverage $<TARGET_NAME_IF_EXISTS:core_concepts>)
testloom_resources(core_store ${CMAKE_CURRENT_SOURCE_DIR}/schema)
