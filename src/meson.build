# Each layer sees only the headers of the layers that it lists as dependencies.
subdir('cards')
subdir('blackjack')
subdir('records')
subdir('experiments')
subdir('figures')
subdir('documents')
subdir('cli')
subdir('app')
