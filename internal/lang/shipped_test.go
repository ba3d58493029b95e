package lang

import (
	"regexp"
	"slices"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"threeroads/resources"
)

func shippedMessages(t *testing.T) map[string]messages {
	t.Helper()
	all := map[string]messages{}
	for _, code := range shipped(t).Codes() {
		var err error
		if all[code], err = readMessages(resources.Text, code); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func TestEveryMessageIsInEveryLanguageWithTheSameBlanks(t *testing.T) {
	all, blanks := shippedMessages(t), regexp.MustCompile(`{{.*?}}`)
	for code, byID := range all {
		for id := range byID {
			if all[Default][id] == nil {
				t.Errorf("%s has %q, which %s lacks", code, id, Default)
			}
		}
		for id, original := range all[Default] {
			message := byID[id]
			if message == nil || message.Other == "" {
				t.Errorf("%s lacks %q", code, id)
			} else if !slices.Equal(blanks.FindAllString(message.Other, -1), blanks.FindAllString(original.Other, -1)) {
				t.Errorf("%s %q: %q has other blanks than %q", code, id, message.Other, original.Other)
			}
		}
	}
}

func TestEveryCountedMessageHasAllItsPluralForms(t *testing.T) {
	catalog := shipped(t)
	for id, original := range shippedMessages(t)[Default] {
		if original.One == "" {
			continue
		}
		for _, code := range catalog.Codes() {
			if err := catalog.Use(code); err != nil {
				t.Fatal(err)
			}
			for _, n := range []int{0, 1, 2, 5, 1000000} {
				if _, err := i18n.NewLocalizer(catalog.bundle, code).Localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: n}); err != nil {
					t.Errorf("%s, counting %d: %v", code, n, err)
				}
			}
		}
	}
}
