/* The pointer and the keys of the 3D view: they turn, pan and zoom it, and open its levels. */

#pragma once

#include "uc-stack-view.h"

void uc_stack_input_attach (UcStackView *view);
