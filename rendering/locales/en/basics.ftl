list-and = { $most } and { $last }
seat-0 = Fox
seat-1 = Whale
seat-2 = Frog
seat-3 = Owl
end-turn = End turn
legend-title = Icons
