db_sources = files(
  'assignments/uc-assignments.c',
  'dungeons/uc-catalog.c',
  'dungeons/uc-dungeons.c',
  'dungeons/uc-duplicates.c',
  'dungeons/uc-edit.c',
  'dungeons/uc-games.c',
  'dungeons/uc-organize.c',
  'dungeons/uc-query.c',
  'dungeons/uc-ratings.c',
  'dungeons/uc-versions.c',
  'file/uc-archive-file.c',
  'file/uc-backup.c',
  'file/uc-connection.c',
  'file/uc-journal.c',
  'file/uc-verify.c',
  'repair/uc-lost-tables.c',
  'repair/uc-recover.c',
  'repair/uc-salvage.c',
  'sql/uc-sql-functions.c',
  'sql/uc-sql.c',
  'sql/uc-vfs.c',
  'tables/uc-assignment-rows.c',
  'tables/uc-best-times.c',
  'tables/uc-collection-rows.c',
  'tables/uc-grids.c',
  'tables/uc-migrations.c',
  'tables/uc-rowset.c',
  'tables/uc-schema.c',
  'tables/uc-test-rows.c',
  'tables/uc-version-rows.c',
  'transfer/uc-arrangement.c',
  'transfer/uc-export.c',
  'transfer/uc-import-report.c',
  'transfer/uc-import.c',
  'transfer/uc-lineage.c',
  'transfer/uc-merge.c',
  'transfer/uc-staging.c',
)

db_includes = include_directories(
  'assignments',
  'dungeons',
  'file',
  'repair',
  'sql',
  'tables',
  'transfer',
)

# Only this part and its tests can include the headers that deal in SQL.
db_private_dep = declare_dependency(compile_args: '-DUC_INSIDE_DB', dependencies: sqlite_dep)

db_dep = declare_dependency(
  link_with: static_library(
    'db',
    db_sources,
    c_pch: gio_pch,
    include_directories: db_includes,
    dependencies: [core_dep, db_private_dep],
  ),
  include_directories: db_includes,
  dependencies: core_dep,
)
