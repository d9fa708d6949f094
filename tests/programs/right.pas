program Dungeon;

var
  cells: array[0..26999] of char;
  minutes, queue: array[0..26999] of longint;
  sides, strides: array[0..2] of longint;
  i, head, tail, move, sign, place, next, goal: longint;

begin
  read(sides[0], sides[1], sides[2]);
  while sides[0] > 0 do
  begin
    strides[0] := sides[1] * sides[2];
    strides[1] := sides[2];
    strides[2] := 1;
    goal := 0;
    for i := 0 to sides[0] * strides[0] - 1 do
    begin
      repeat
        read(cells[i]);
      until cells[i] > ' ';
      minutes[i] := -1;
      if cells[i] = 'S' then queue[0] := i;
      if cells[i] = 'E' then goal := i;
    end;

    minutes[queue[0]] := 0;
    head := 0;
    tail := 1;
    while head < tail do
    begin
      for move := 0 to 5 do
      begin
        sign := move mod 2 * 2 - 1;
        place := queue[head] div strides[move div 2] mod sides[move div 2] + sign;
        next := queue[head] + sign * strides[move div 2];
        if (place >= 0) and (place < sides[move div 2]) and (cells[next] <> '#')
          and (minutes[next] < 0) then
        begin
          minutes[next] := minutes[queue[head]] + 1;
          queue[tail] := next;
          inc(tail);
        end;
      end;
      inc(head);
    end;

    if minutes[goal] < 0 then
      writeln('Trapped!')
    else
      writeln('Escaped in ', minutes[goal], ' minute(s).');
    read(sides[0], sides[1], sides[2]);
  end;
end.
