test_environment = environment(
  {
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    'UNDERCROFT_ARCHIVE': '',
    'UNDERCROFT_LOCALEDIR': locale_folder,
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'GIO_USE_VFS': 'local',
    'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
    'ASAN_OPTIONS': 'abort_on_error=1',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  },
)

# The judge's tests run these. They stand for other people's programs, so they are not sanitized.
programs = {}
foreach name : ['flat-solver', 'intruder', 'solver']
  programs += {name: executable(name, f'programs/@name@.c', override_options: 'b_sanitize=none')}
endforeach

test_arguments = [
  '-DTEST_INTRUDER="@0@"'.format(programs['intruder'].full_path()),
  '-DTEST_SOLVER="@0@"'.format(programs['solver'].full_path()),
  '-DTEST_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DTEST_CLI="@0@"'.format(cli.full_path()),
  '-DTEST_GUI="@0@"'.format(gui.full_path()),
]

support = static_library(
  'support',
  'support/uc-class.c',
  'support/uc-faulty-disk.c',
  'support/uc-fixtures.c',
  'support/uc-messy-set.c',
  'support/uc-outsider.c',
  'support/uc-test-archive.c',
  'support/uc-test-workspace.c',
  'support/uc-workloads.c',
  c_args: test_arguments,
  dependencies: [model_dep, db_private_dep],
)
support_dep = declare_dependency(
  link_with: support,
  include_directories: 'support',
  compile_args: test_arguments,
)

suites = {
  'core': [[core_dep], ['analysis', 'classes', 'edits', 'formats', 'game', 'generator', 'grading', 'mazes', 'pipeline', 'problems', 'puzzles', 'reader', 'replay', 'shrinker', 'solver', 'traits']],
  'draw': [[draw_dep], ['book', 'pdf', 'pictures']],
  'db': [
    [db_dep, db_private_dep],
    [
      'browsing',
      'collections',
      'crashes',
      'displacement',
      'duplicates',
      'files',
      'formats',
      'games',
      'history',
      'import',
      'journal',
      'merging',
      'recovery',
      'saving',
      'snapshots',
    ],
  ],
  'model': [[model_dep, sqlite_dep], ['document', 'drafts', 'editor', 'facts-monitor', 'generations']],
  # Before glibc 2.34, openpty() is in a library of its own.
  'cli': [[db_dep, cc.find_library('util', required: false)], ['archive-commands', 'books', 'causes', 'exchange', 'grades', 'guards', 'judge', 'making', 'managing', 'notes', 'packages', 'paths', 'problems', 'solve', 'test-sets', 'threads']],
}

# Only the slow unwinder sees through cairo to the function that leaks.supp names.
pdf_environment = test_environment
pdf_environment.append('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')

foreach suite, contents : suites
  foreach name : contents[1]
    program = executable(
      f'test-@suite@-@name@',
      suite / f'test-@name@.c',
      dependencies: [support_dep, contents[0]],
    )
    test(
      name,
      program,
      # These have cases about memory, which the sanitizers must skip.
      suite: name == 'solve' ? [suite, 'memory'] : suite,
      protocol: 'tap',
      env: name in ['book', 'books', 'exchange', 'notes', 'pdf'] ? pdf_environment : test_environment,
      depends: [cli, programs['intruder'], programs['solver']],
      # The longest begin first.
      priority: name in ['causes', 'judge', 'problems', 'history', 'merging'] ? 1 : 0,
      timeout: 1200,
    )
  endforeach
endforeach

subdir('desktop')

x11_deps = [dependency('gtk4-x11'), dependency('x11')]
with_display = find_program('with-display')

driver_dep = declare_dependency(
  link_with: static_library(
    'driver',
    'support/uc-driver.c',
    'support/uc-screen.c',
    dependencies: [support_dep, gui_dep.partial_dependency(compile_args: true, includes: true), x11_deps],
  ),
  dependencies: [support_dep, gui_dep, sqlite_dep, x11_deps],
)

# GTK never frees its globals. These tests check that the window is finalised instead.
window_environment = test_environment
window_environment.append('ASAN_OPTIONS', 'detect_leaks=0')

foreach name : ['archive', 'designing', 'editing', 'files', 'gallery', 'history', 'insight', 'journey', 'judge', 'play', 'problems', 'publishing', 'teaching', 'test-sets', 'timing']
  program = executable(f'test-gui-@name@', f'gui/test-@name@.c', dependencies: driver_dep)
  test(
    name,
    with_display,
    args: program,
    suite: 'gui',
    protocol: 'tap',
    env: window_environment,
    depends: [cli, gui],
    timeout: 1200,
  )
endforeach

executable(
  'run-monkey',
  'monkey/monkey-files.c',
  'monkey/monkey-input.c',
  'monkey/monkey.c',
  dependencies: driver_dep,
)

executable('trace-web', 'web/trace.c', dependencies: [support_dep, core_dep])

executable('take-screenshots', 'gui/take-screenshots.c', dependencies: driver_dep)

bench_support = static_library('bench', 'bench/uc-meter.c', dependencies: core_dep)
foreach name : ['archive', 'editor', 'gradebook']
  executable(f'bench-@name@', f'bench/bench-@name@.c', link_with: bench_support, dependencies: driver_dep)
endforeach

foreach name : ['analysis', 'judge', 'test-sets']
  executable(
    f'bench-@name@',
    f'bench/bench-@name@.c',
    link_with: bench_support,
    dependencies: [support_dep, core_dep],
  )
endforeach

empty_program = executable('empty-program', 'bench/empty-program.c', dependencies: gio_dep)
yardstick = executable('yardstick', 'bench/yardstick.c', override_options: 'optimization=3')
executable(
  'bench-solver',
  'bench/bench-solver.c',
  c_args: [
    '-DTEST_YARDSTICK="@0@"'.format(yardstick.full_path()),
    '-DTEST_EMPTY_PROGRAM="@0@"'.format(empty_program.full_path()),
  ],
  link_with: bench_support,
  dependencies: [support_dep, core_dep],
)

# Without libFuzzer the targets are still compiled, so that they cannot rot.
foreach name : ['grid', 'map', 'messages', 'packed', 'problem', 'reader', 'record', 'route']
  build_target(
    f'fuzz-@name@',
    f'fuzz/fuzz-@name@.c',
    target_type: get_option('fuzzing') ? 'executable' : 'static_library',
    link_args: '-fsanitize=fuzzer',
    dependencies: core_dep,
  )
endforeach
