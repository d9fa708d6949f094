cli_sources = files(
  'main.c',
  'uc-analyze-command.c',
  'uc-answers.c',
  'uc-backup-command.c',
  'uc-cli.c',
  'uc-export-command.c',
  'uc-generate-command.c',
  'uc-import-command.c',
  'uc-interrupt.c',
  'uc-list-command.c',
  'uc-recover-command.c',
  'uc-render-command.c',
  'uc-solve-command.c',
  'uc-validate-command.c',
  'uc-verify-command.c',
)

cli = executable('undercroft-cli', cli_sources, dependencies: [db_dep, draw_dep, json_dep], install: true)
