// Right, but only in old C++: the library has since taken the name "next".

#include <iostream>
#include <queue>
#include <string>
#include <vector>

using namespace std;

int next;

static int
solve (const string &cells, int rows, int columns)
{
  const int strides[] = { 1, columns, rows * columns };
  const int sides[] = { columns, rows, static_cast<int> (cells.size ()) / (rows * columns) };
  vector<int> minutes (cells.size (), -1);
  queue<int> waiting;

  waiting.push (static_cast<int> (cells.find ('S')));
  minutes[waiting.front ()] = 0;
  for (; !waiting.empty (); waiting.pop ())
    for (int move = 0; move < 6; move++) {
      const int here = waiting.front ();
      const int sign = move % 2 * 2 - 1;
      const int place = here / strides[move / 2] % sides[move / 2] + sign;

      next = here + sign * strides[move / 2];
      if (place >= 0 && place < sides[move / 2] && cells[next] != '#' && minutes[next] < 0) {
        minutes[next] = minutes[here] + 1;
        waiting.push (next);
      }
    }
  return minutes[cells.find ('E')];
}

int
main ()
{
  for (int levels, rows, columns; cin >> levels >> rows >> columns && levels > 0;) {
    string cells;
    string row;

    for (int i = 0; i < levels * rows && cin >> row; i++)
      cells += row;
    const int minutes = solve (cells, rows, columns);
    if (minutes < 0)
      cout << "Trapped!\n";
    else
      cout << "Escaped in " << minutes << " minute(s).\n";
  }
}
