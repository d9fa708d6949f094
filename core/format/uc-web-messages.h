/* The translated messages of the web page, by the keys that its scripts use. */

#pragma once

#include "uc-json.h"

/* Adds them as members of an open object. */
void uc_web_messages_add (JsonBuilder *json);
