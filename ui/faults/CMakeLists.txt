find_library(SOURCE_HIGHLIGHT_LIBRARY source-highlight REQUIRED)
testloom_layer(PUBLIC ui_session PRIVATE ${SOURCE_HIGHLIGHT_LIBRARY})
