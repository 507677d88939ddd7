testloom_layer(PUBLIC ui_sources ui_concepts ui_graph ui_drafts ui_faults ui_evaluate)
