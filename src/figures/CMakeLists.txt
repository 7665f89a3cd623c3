shoal_library(figures
    SOURCES cell_glyphs.cpp comparison_table.cpp constraint_tree.cpp explanation.cpp
            explanation_sheet.cpp fleet_marks.cpp
            maze_agents.cpp maze_legend.cpp maze_painter.cpp maze_panels.cpp maze_rulers.cpp
            maze_slide.cpp maze_view.cpp number_text.cpp search_marks.cpp shown_costs.cpp
    PUBLIC shoal_objects Qt6::Gui)
shoal_precompile(shoal_figures)
