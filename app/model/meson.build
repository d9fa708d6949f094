model_sources = files(
  'document/uc-document-sync.c',
  'document/uc-document.c',
  'document/uc-route-monitor.c',
  'document/uc-sync-request.c',
  'document/uc-sync-state.c',
  'document/uc-undo-stack.c',
  'editor/uc-editor.c',
  'editor/uc-facts-monitor.c',
  'editor/uc-replay-controller.c',
  'editor/uc-stroke.c',
  'grading/uc-gradebook.c',
  'grading/uc-grading-jobs.c',
  'grading/uc-grading-run.c',
  'jobs/uc-archive-jobs.c',
  'jobs/uc-archive-queue.c',
  'jobs/uc-dungeon-jobs.c',
  'jobs/uc-export-jobs.c',
  'jobs/uc-import-jobs.c',
  'jobs/uc-job.c',
  'jobs/uc-latest-task.c',
  'jobs/uc-thumbnail-task.c',
  'list/uc-dungeon-list.c',
  'list/uc-scope.c',
  'list/uc-version-list.c',
  'play/uc-play-controller.c',
  'workspace/uc-offer.c',
  'workspace/uc-workspace.c',
)

model_includes = include_directories(
  'document',
  'editor',
  'grading',
  'jobs',
  'list',
  'play',
  'workspace',
)
model_needs = [db_dep, draw_dep]

model_dep = declare_dependency(
  link_with: static_library(
    'model',
    model_sources,
    c_pch: gio_pch,
    include_directories: model_includes,
    dependencies: model_needs,
  ),
  include_directories: model_includes,
  dependencies: model_needs,
)
