paper-players = { $least } to { $most } players · to print and cut out
paper-rules = Rules
paper-pieces = Pieces
paper-contents-title = In these sheets
paper-needs-title = You also need
paper-making-title = Making it
paper-making = Print at 100% on heavy paper, { $sides ->
    [two] on both sides, turning on the long edge. Cut from the face,
   *[one] and check that the faces do not show through. Cut
} between the black marks. With a blade, stop short of the sheet’s edge, so that the marks stay.
paper-scale = Check this against a ruler. If it differs, print again at “Actual size”, not “Fit to page”.
