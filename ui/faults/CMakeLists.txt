testloom_layer(PUBLIC ui_session)
