subdir('draw')
subdir('model')
subdir('cli')
subdir('gui')
