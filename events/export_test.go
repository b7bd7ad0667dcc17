package events

// DecodeByTags is UnmarshalJSON with no help from the reader written by hand.
var DecodeByTags = (*Event).decodeByTags

// DecodeMove is the first step of ParseMove.
var DecodeMove = decodeMove
