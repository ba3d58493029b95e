package db

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// connectTimeout applies unless the URL has a connect_timeout.
const connectTimeout = 4 * time.Second

// Server is the address of a PostgreSQL database.
type Server struct{ config *pgx.ConnConfig }

// ParseServer reads a postgres:// URL. Its error repeats no part of the URL, since any may be the password.
func ParseServer(url string) (*Server, error) {
	config, err := pgx.ParseConfig(url)
	scheme, _, _ := strings.Cut(url, "://")
	// An @ or / that was not escaped moves the rest of a password into the parts that errors name.
	if err != nil || scheme != "postgres" && scheme != "postgresql" || strings.Contains(config.Host+config.Database, "@") {
		return nil, errors.New("it is not a URL like postgres://USER@HOST:PORT/DATABASE, with any @ / ? # or % in a password escaped")
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	return &Server{config}, nil
}

// String names the database, without the password.
func (s *Server) String() string { return s.config.Host + "/" + s.config.Database }

// Connect opens the database, making its tables if need be.
func (s *Server) Connect(ctx context.Context) (*DB, error) {
	return start(ctx, stdlib.OpenDB(*s.config), goose.DialectPostgres)
}

// HidePasswords blanks the password of any database URL in a text.
func HidePasswords(text string) string {
	text = regexp.MustCompile(`(://[^:/\s]*:).*@`).ReplaceAllString(text, "${1}***@")
	return regexp.MustCompile(`(password=)\S+`).ReplaceAllString(text, "${1}***")
}
