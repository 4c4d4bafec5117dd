add_executable(wc3loco_make_demo ${PROJECT_SOURCE_DIR}/data/make_demo.c)
wc3loco_set_flags(wc3loco_make_demo)
