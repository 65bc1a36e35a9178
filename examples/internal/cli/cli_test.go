package cli

import "testing"

func TestInt(t *testing.T) {
	for text, want := range map[string]Int{
		"0": 0, "000": 0, "2020": 2020, "02020": 2020, "+009": 9, "-010": -10,
		"30_000_000": 30_000_000, "0_010": 10, "0x10": 16,
	} {
		var got Int
		if err := got.Set(text); err != nil || got != want {
			t.Errorf("%s: got %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "ten", "1e3", "00x10", "1__0", "99999999999999999999"} {
		if err := new(Int).Set(text); err == nil {
			t.Errorf("%q: no error", text)
		}
	}
}
