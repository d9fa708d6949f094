db_sources = files(
  'uc-archive-file.c',
  'uc-archive.c',
  'uc-backup.c',
  'uc-best-times.c',
  'uc-catalog.c',
  'uc-collection-rows.c',
  'uc-connection.c',
  'uc-dungeons.c',
  'uc-duplicates.c',
  'uc-edit.c',
  'uc-export.c',
  'uc-grids.c',
  'uc-import.c',
  'uc-journal.c',
  'uc-lineage.c',
  'uc-merge.c',
  'uc-migrations.c',
  'uc-organize.c',
  'uc-query.c',
  'uc-recover.c',
  'uc-rowset.c',
  'uc-salvage.c',
  'uc-schema.c',
  'uc-sql-functions.c',
  'uc-sql.c',
  'uc-staging.c',
  'uc-tagging.c',
  'uc-test-rows.c',
  'uc-verify.c',
  'uc-version-rows.c',
  'uc-versions.c',
  'uc-vfs.c',
)

# Only this part and its tests see the headers that deal in SQL.
db_private_dep = declare_dependency(include_directories: 'private', dependencies: sqlite_dep)

db_dep = declare_dependency(
  link_with: static_library('db', db_sources, dependencies: [core_dep, db_private_dep]),
  include_directories: '.',
  dependencies: core_dep,
)
