/* Seeded dungeons that are hard in different ways. */

#pragma once

#include "uc-dungeon.h"

/* empty, rock20, rock35, rock60, door, halves, pocket, maze and snake; then NULL. */
extern const char *const workload_shapes[];

UcDungeon *make_workload (const char *shape, UcSize size, GRand *random);

/* Writes @count of them as judge input. */
void write_workload (const char *path, const char *shape, UcSize size, int count);
