testloom_layer(PUBLIC core_base Qt6::Widgets Qt6::Charts Qt6::Svg)
testloom_resources(ui_widgets ${PROJECT_SOURCE_DIR}/resources/icons)
