/* The settings of Generate, but for the seed, are kept between runs. The shape after the last
 * stands for the standard test set. */

#pragma once

#include "uc-batch.h"

UcBatch uc_batch_restore (void);
void uc_batch_remember (const UcBatch *batch);
