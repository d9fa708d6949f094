#pragma once

#include "uc-cli.h"

extern const UcCommand uc_solve_command;
extern const UcCommand uc_import_command;
extern const UcCommand uc_list_command;
extern const UcCommand uc_export_command;
extern const UcCommand uc_verify_command;
extern const UcCommand uc_backup_command;
extern const UcCommand uc_recover_command;
extern const UcCommand uc_validate_command;
extern const UcCommand uc_problems_command;
extern const UcCommand uc_package_command;
extern const UcCommand uc_generate_command;
extern const UcCommand uc_analyze_command;
extern const UcCommand uc_render_command;
extern const UcCommand uc_edit_command;
extern const UcCommand uc_trash_command;
extern const UcCommand uc_restore_command;
extern const UcCommand uc_history_command;
extern const UcCommand uc_duplicates_command;
extern const UcCommand uc_testset_command;
extern const UcCommand uc_book_command;
extern const UcCommand uc_coverage_command;
extern const UcCommand uc_judge_command;
extern const UcCommand uc_grades_command;
