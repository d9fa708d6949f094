# A sanitizer's memory would count as that of the judged program.
runner = executable('runner-unstripped', 'main.c', 'uc-processes.c', override_options: 'b_sanitize=none')

# It is built into the library, and so cannot be missing or be of another version.
runner_resource = gnome.compile_resources(
  'uc-runner-resource',
  'runner.gresource.xml',
  c_name: 'uc_runner',
  source_dir: [meson.current_build_dir(), meson.current_source_dir()],
  dependencies: custom_target(
    input: runner,
    output: 'runner',
    command: [find_program('strip'), '-o', '@OUTPUT@', '@INPUT@'],
  ),
)
