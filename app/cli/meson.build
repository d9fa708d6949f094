cli_sources = files(
  'uc-analyze-command.c',
  'uc-answers.c',
  'uc-backup-command.c',
  'uc-book-command.c',
  'uc-cli.c',
  'uc-coverage-command.c',
  'uc-dispatch.c',
  'uc-duplicates-command.c',
  'uc-edit-command.c',
  'uc-export-command.c',
  'uc-generate-command.c',
  'uc-grade-printer.c',
  'uc-grades-command.c',
  'uc-history-command.c',
  'uc-import-command.c',
  'uc-inputs.c',
  'uc-interrupt.c',
  'uc-judge-command.c',
  'uc-keeper.c',
  'uc-list-command.c',
  'uc-pack-options.c',
  'uc-package-command.c',
  'uc-problem-option.c',
  'uc-problems-command.c',
  'uc-progress.c',
  'uc-recover-command.c',
  'uc-render-command.c',
  'uc-selection-options.c',
  'uc-shrink-folder.c',
  'uc-solve-command.c',
  'uc-source-input.c',
  'uc-test-input.c',
  'uc-testset-command.c',
  'uc-trash-command.c',
  'uc-validate-command.c',
  'uc-verify-command.c',
)

cli_needs = [db_dep, draw_dep]
cli_folder = get_option('prefix') / get_option('libexecdir') / 'undercroft'

# Each program takes from it only its own commands, and links only what those use.
cli_library = static_library('cli', cli_sources, c_pch: gio_pch, dependencies: cli_needs)

cli_full = executable(
  'undercroft-cli-full',
  'main-full.c',
  link_with: cli_library,
  dependencies: cli_needs,
  install: true,
  install_dir: cli_folder,
)
cli = executable(
  'undercroft-cli',
  'main.c',
  link_with: cli_library,
  link_depends: cli_full,
  dependencies: cli_needs,
  install: true,
  install_dir: cli_folder,
)
install_symlink('undercroft-cli', pointing_to: cli_folder / 'undercroft-cli', install_dir: get_option('bindir'))
