model_sources = files(
  'document/uc-document-sync.c',
  'document/uc-document.c',
  'document/uc-history.c',
  'document/uc-route-monitor.c',
  'document/uc-session.c',
  'document/uc-sync-request.c',
  'document/uc-sync-state.c',
  'editor/uc-editor-gestures.c',
  'editor/uc-editor-levels.c',
  'editor/uc-editor-selection.c',
  'editor/uc-editor.c',
  'editor/uc-facts-monitor.c',
  'editor/uc-floating-selection.c',
  'editor/uc-replay-controller.c',
  'editor/uc-stroke.c',
  'jobs/uc-add-job.c',
  'jobs/uc-archive-job.c',
  'jobs/uc-archive-queue.c',
  'jobs/uc-duplicates-job.c',
  'jobs/uc-export-job.c',
  'jobs/uc-generate-job.c',
  'jobs/uc-import-job.c',
  'jobs/uc-job.c',
  'jobs/uc-latest-task.c',
  'jobs/uc-organize-job.c',
  'jobs/uc-picture-job.c',
  'jobs/uc-preview.c',
  'jobs/uc-thumbnail-task.c',
  'jobs/uc-version-job.c',
  'list/uc-dungeon-item.c',
  'list/uc-dungeon-list.c',
  'list/uc-scope.c',
  'list/uc-version-list.c',
)

model_includes = include_directories('document', 'editor', 'jobs', 'list')
model_needs = [db_dep, draw_dep]

model_dep = declare_dependency(
  link_with: static_library(
    'model',
    model_sources,
    include_directories: model_includes,
    dependencies: model_needs,
  ),
  include_directories: model_includes,
  dependencies: model_needs,
)
