shared_module('report-renderer', 'report-renderer.c', dependencies: gtk_dep)
