// Package field writes and reads JSON a field at a time, for the few shapes that every move carries.
// It serves this module's own encoders, which tests hold equal to encoding/json.
//
// A key comes with its punctuation, such as `,"seat":`. A function named Some leaves out a zero or
// empty value, as omitempty does.
package field

import (
	"encoding"
	"encoding/json"
	"strconv"
	"time"
)

type integer interface{ ~int | ~int64 }

// Int appends a number.
func Int[N integer](dst []byte, key string, n N) []byte {
	return strconv.AppendInt(append(dst, key...), int64(n), 10)
}

// SomeInt appends a number, unless it is zero.
func SomeInt[N integer](dst []byte, key string, n N) []byte {
	if n == 0 {
		return dst
	}
	return Int(dst, key, n)
}

// Bool appends true or false.
func Bool(dst []byte, key string, b bool) []byte { return strconv.AppendBool(append(dst, key...), b) }

// Time appends a time.
func Time(dst []byte, key string, t time.Time) []byte {
	return append(t.AppendFormat(open(dst, key), time.RFC3339Nano), '"')
}

// Word appends a string. It is quickest for one that needs no escapes.
func Word[W ~string](dst []byte, key string, word W) []byte {
	for i := range len(word) {
		if !plain(word[i]) {
			quoted, _ := json.Marshal(string(word)) // A string always encodes.
			return append(append(dst, key...), quoted...)
		}
	}
	return append(append(open(dst, key), word...), '"')
}

// SomeWord appends a string, unless it is empty.
func SomeWord[W ~string](dst []byte, key string, word W) []byte {
	if word == "" {
		return dst
	}
	return Word(dst, key, word)
}

// Text appends a value whose text cannot fail and needs no escapes, such as a card.
func Text[T encoding.TextAppender](dst []byte, key string, value T) []byte {
	dst, _ = value.AppendText(open(dst, key))
	return append(dst, '"')
}

// List appends a list, given the function that appends one of its items.
func List[T any](dst []byte, key string, items []T, item func(dst []byte, key string, value T) []byte) []byte {
	if items == nil {
		return append(append(dst, key...), "null"...)
	}
	dst = append(append(dst, key...), '[')
	for i, value := range items {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = item(dst, "", value)
	}
	return append(dst, ']')
}

// SomeList appends a list, unless it is empty.
func SomeList[T any](dst []byte, key string, items []T, item func(dst []byte, key string, value T) []byte) []byte {
	if len(items) == 0 {
		return dst
	}
	return List(dst, key, items, item)
}

// Rest has encoding/json append the fields of a struct, to an object that has a field already.
func Rest(dst []byte, fields any) ([]byte, error) {
	object, err := json.Marshal(fields)
	if len(object) <= len("{}") {
		return dst, err
	}
	return append(append(dst, ','), object[1:len(object)-1]...), nil
}

func open(dst []byte, key string) []byte { return append(append(dst, key...), '"') }

func plain(c byte) bool { return 'a' <= c && c <= 'z' || c == '_' }
