package stock

import "hotdeck/engine/script"

// The signals that changes send.
const (
	cardRotated        = "card_rotated"
	cardFlipped        = "card_flipped"
	cardViewed         = "card_viewed"
	movedToBoard       = "card_moved_to_board"
	movedToHand        = "card_moved_to_hand"
	movedToPile        = "card_moved_to_pile"
	cardSpawned        = "card_spawned"
	cardDestroyed      = "card_destroyed"
	tokenModified      = "card_token_modified"
	cardAttached       = "card_attached"
	cardUnattached     = "card_unattached"
	cardTargeted       = "card_targeted"
	propertiesModified = "card_properties_modified"
	counterModified    = "counter_modified"
	shuffleCompleted   = "shuffle_completed"
)

func signal(lead, doc string, fields ...string) script.Signal {
	return script.Signal{Lead: lead, Doc: doc, Fields: append(fields, "tags")}
}

const afterMove = "the card, after the move and so in its new state; none within one zone"

var signals = map[string]script.Signal{
	script.Manual: {Doc: "no signal, but the trigger that an action or `execute_scripts` sets off"},

	cardRotated:    signal("when {source} is rotated", "the card", "degrees"),
	cardFlipped:    signal("when {source} is turned", "the card; also, tagged `Manual`, when a move turns it", "is_faceup"),
	cardViewed:     signal("when {source} is looked at", "the card", "is_viewed", "seat"),
	movedToBoard:   signal("when {source} enters play", afterMove, "from", "to"),
	movedToHand:    signal("when {source} enters a hand", afterMove, "from", "to"),
	movedToPile:    signal("when {source} is moved", afterMove, "from", "to"),
	cardSpawned:    signal("when {source} is created", "the new card, which sends no move signal", "to", "card_name"),
	cardDestroyed:  signal("when {source} is destroyed", "the card, which hears it too if it was on the board", "from", "seat"),
	tokenModified:  signal("when the tokens on {source} change", "the card", "token_name", "previous_count", "new_count"),
	cardAttached:   signal("when {source} is attached", "the attachment", "host"),
	cardUnattached: signal("when {source} is unattached", "the attachment; also when it or its host leaves the board", "host"),
	cardTargeted:   signal("when {source} is targeted", "the target, unless a cost then fails", "targeting_source"),
	propertiesModified: signal("when {source} changes", "the card, once for each property",
		"property_name", "previous_property_value", "new_property_value"),
	counterModified:  signal("when a counter changes", "whose script changed it, if anyone's", "counter_name", "previous_count", "new_count", "seat"),
	shuffleCompleted: signal("when a pile is shuffled", "whose script shuffled it, if anyone's", "from", "seat"),

	script.SelectionOpened: {Lead: "when {source} offers a selection", Doc: "whose script asks", Fields: []string{"card_selection_options"}},
	script.CardSelected:    {Lead: "when cards are selected for {source}", Doc: "whose script asked", Fields: []string{"selected_cards"}},
}

// The values through which alterants change what tasks do.
const (
	modTokens        = "mod_tokens"
	modCounter       = "mod_counter"
	spawnCard        = "spawn_card"
	spawnToContainer = "spawn_card_to_container"
	modifyProperties = "modify_properties"
)

func value(text, aboutKey, doc string) script.ValueKind {
	return script.ValueKind{Text: text, AboutKey: aboutKey, Doc: doc, Takes: script.Number}
}

var values = map[string]script.ValueKind{
	script.GetProperty: value("{source} {about}", "filter_property_name", "every read of a number, with `property_name`. The source is the card that is read"),
	script.GetToken:    value("{source} {about}", "filter_token_name", "every read of tokens, with `token_name`. The source is the card that is read"),
	script.GetCounter:  value("{about}", "filter_counter_name", "a script's read of a counter, with `counter_name`. The source is the reader"),

	modTokens:        value("to each change of {about}", "filter_token_name", "the `modification`, unless it sets, with `token_name` and the `card`"),
	modCounter:       value("to each change of {about}", "filter_counter_name", "the `modification`, unless it sets, with `counter_name` and `seat`"),
	spawnCard:        value("to the number of cards created in play", "", "the `object_count`, with `card_name`"),
	spawnToContainer: value("to the number of cards created in a hand or pile", "", "the `object_count`, with `card_name`"),
	modifyProperties: value("to each change of {about}", "filter_property_name",
		"what is added or set, with `property_name`, `modification`, `previous_count`, `new_count` and the `card`"),
}
