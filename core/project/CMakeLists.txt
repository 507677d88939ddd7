testloom_layer(PUBLIC core_store $<TARGET_NAME_IF_EXISTS:core_graph> $<TARGET_NAME_IF_EXISTS:core_recommend>
    $<TARGET_NAME_IF_EXISTS:core_localize> $<TARGET_NAME_IF_EXISTS:core_code>)
