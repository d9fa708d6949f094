#pragma once

#include "uc-source.h"

/* The sample dungeons, in the user's language. */
UcSeries uc_samples_series (void);

/* Puzzles to play, from easy to hard. */
UcSeries uc_sample_puzzles_series (void);

/* Small dungeons on which the methods of search plainly differ. */
UcSeries uc_sample_lessons_series (void);
