# What is not run of the suites of release 0.1.0.

# These call private functions or read private structs throughout.
set(private_suites t_angles t_bitplane t_budgets t_containers t_fine_search t_object_files t_occupancy t_pockets
    t_regions t_self_check t_text_files)

# So do these cases.
set(private_in_t_decks
    the_index_agrees_with_a_scan_of_every_deck_through_random_changes
    a_point_among_a_thousand_decks_has_only_its_own_to_look_at
    the_running_hash_tells_decks_apart_and_forgets_undone_changes
    a_deck_is_added_whole_or_not_at_all_and_never_allocates_again)
set(private_in_t_fields both_kernels_give_the_same_bits a_full_cache_drops_the_field_least_recently_asked_for)
set(private_in_t_flyer_field
    every_measured_maximum_filter_matches
    the_field_is_the_mean_of_the_highest_things_within_six_cells)
set(private_in_t_map_types a_name_implies_a_size_and_colours)
set(private_in_t_memory
    a_load_that_fails_leaves_the_old_world_whole
    churn_leaves_memory_flat_and_steps_allocate_only_to_grow)
set(private_in_t_real_maps names_with_a_size_imply_the_textures_recovered_from_saved_maps)
set(private_in_t_repeatability
    a_world_restored_at_any_tick_matches_under_the_default_rules
    a_world_restored_at_any_tick_matches_under_the_retail_rules
    a_half_built_field_resumes_where_it_was)
set(private_in_t_retail_tables formations_match_the_game repulsion_matches_the_game the_speed_clamp_matches_the_game)
set(private_in_t_sweeps a_body_fits_where_none_of_its_cells_is_blocked_or_taken)
set(private_in_t_tga
    load_tga_grayscale_pixel_value
    load_tga_rgba_channel_order
    load_tga_grayscale_with_id_field_skips_id_bytes)

# These cases assert a result that has changed on purpose. Today's suites have each in its new form.

# A queued move starts within the step that ends the last, so with a long tick the unit is seen past its waypoint.
set(changed_in_t_orders queued_waypoints_are_visited_in_order_with_an_event_each_under_default_long_tick)

# A damaged war3mapUnits.doo costs a note, not the load, since the script places the same units.
set(changed_in_t_map_sources any_cut_off_file_fails_the_load_under_its_own_name)

# They forge a fresh snapshot as if it were of version 1, and take version 2 for one that cannot be read.
set(changed_in_t_snapshots
    a_foreign_snapshot_is_refused_with_its_cause
    impossible_contents_are_refused_though_the_checksum_is_right)
