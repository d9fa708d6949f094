#include "uc-error.h"

G_DEFINE_QUARK (uc - error - quark, uc_error)
