testloom_layer(PUBLIC ui_widgets core_project)
