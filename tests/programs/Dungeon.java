// Neither this class Comment nor the nested one is the class to run.
package school.week3;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

public class Dungeon {
  static class Search {
    static int solve(String cells, int[] sides) {
      int[] strides = {sides[1] * sides[2], sides[2], 1};
      int[] minutes = new int[cells.length()];
      ArrayDeque<Integer> waiting = new ArrayDeque<>();

      Arrays.fill(minutes, -1);
      minutes[cells.indexOf('S')] = 0;
      waiting.add(cells.indexOf('S'));
      while (!waiting.isEmpty()) {
        int here = waiting.remove();
        for (int move = 0; move < 6; move++) {
          int sign = move % 2 * 2 - 1;
          int place = here / strides[move / 2] % sides[move / 2] + sign;
          int next = here + sign * strides[move / 2];
          if (place >= 0 && place < sides[move / 2] && cells.charAt(next) != '#'
              && minutes[next] < 0) {
            minutes[next] = minutes[here] + 1;
            waiting.add(next);
          }
        }
      }
      return minutes[cells.indexOf('E')];
    }
  }

  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    while (true) {
      int[] sides = {input.nextInt(), input.nextInt(), input.nextInt()};
      if (sides[0] == 0) {
        return;
      }
      StringBuilder cells = new StringBuilder();
      for (int i = 0; i < sides[0] * sides[1]; i++) {
        cells.append(input.next());
      }
      int minutes = Search.solve(cells.toString(), sides);
      System.out.println(minutes < 0 ? "Trapped!" : "Escaped in " + minutes + " minute(s).");
    }
  }
}
