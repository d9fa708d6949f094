#pragma once

#define UC_RESOURCE(path) "/app/undercroft/Undercroft/" path
